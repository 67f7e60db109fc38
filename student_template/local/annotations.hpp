// GitHub's workflow commands that put each failure beside the student's code.
#pragma once

#include <string>

#include "judge/result.hpp"
#include "local/project.hpp"

namespace ridgeline {

// One line for each check that lost points: at the compiler's error, or else at the function's definition.
// Functions that are simply not written get none, since GitHub shows only ten.
std::string annotations(const Build& build, const Key& key, const Result& result);

}  // namespace ridgeline
