// Links only with a GoogleTest that was built for this compiler and standard library.
#include <gtest/gtest.h>

int main() { return static_cast<int>(testing::Message().GetString().size()); }
