// The two functions through which the grader reaches an assignment's cases.
#pragma once

#include <cstdint>
#include <string>

#include "values/value.hpp"

namespace ridgeline {

// () → a record with one (check, label) record for each case.
inline constexpr const char* kListCases = "list";

// (index, seed) → the case's record, or an empty one if Draw::require rejected every attempt. In a process's
// first call, a (name, titles, matrix) record follows for each data set.
inline constexpr const char* kDrawCase = "draw";

inline constexpr int kMaxRejections = 2000;

inline Value text_value(const std::string& text) {
  return {Kind::List, static_cast<std::uint32_t>(text.size()), 1, {text.begin(), text.end()}, {}};
}

inline std::string text_of(const Value& value) {
  std::string text;
  for (const double code : value.numbers) text += static_cast<char>(code);
  return text;
}

}  // namespace ridgeline
