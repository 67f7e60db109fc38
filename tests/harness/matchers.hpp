#pragma once

#include <gmock/gmock.h>

namespace ridgeline::testing {

// NOLINTBEGIN(misc-unused-using-decls): each test file uses some
using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;
using ::testing::ThrowsMessage;
// NOLINTEND(misc-unused-using-decls)

}  // namespace ridgeline::testing
