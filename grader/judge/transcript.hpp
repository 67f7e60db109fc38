// A result as a student reads it in a terminal. It lives here so that the handout prints the same words.
#pragma once

#include <string>

#include "judge/result.hpp"

namespace ridgeline {

// One check: its line, then what went wrong, indented.
std::string transcript(const CheckResult& check, bool colour);

// The score on the public cases, then every check.
std::string transcript(const Result& result, bool colour);

}  // namespace ridgeline
