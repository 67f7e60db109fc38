// A result as a JUnit report, which GitLab, Jenkins and most other CI systems show.
#pragma once

#include <string>

#include "judge/result.hpp"

namespace ridgeline {

// One test case for each check. It fails unless the check has all its points.
std::string result_to_junit(const Result& result);

}  // namespace ridgeline
