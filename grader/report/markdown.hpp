// A result as Markdown, for a job summary or a comment. It ships in the handout: standard library only.
#pragma once

#include <string>

#include "judge/result.hpp"

namespace ridgeline {

// The status in a student's words: "passed", "out of time".
std::string verdict_of(const CheckResult& check);

// Whatever came from the student stands in a code block, where it can only be text.
std::string result_to_markdown(const Result& result);

}  // namespace ridgeline
