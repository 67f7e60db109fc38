// A result as JSON: what results/<student>.json holds and `check --format json` prints. See docs/results.md.
#pragma once

#include <string>

#include "judge/result.hpp"

namespace ridgeline {

inline constexpr int kResultsFormat = 1;

// It holds nothing that a student may not see.
std::string result_to_json(const Result& result);

// Throws std::runtime_error, with the cause, if the text is not such a record.
Result result_from_json(const std::string& text);

}  // namespace ridgeline
