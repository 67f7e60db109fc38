// Small pieces of the judge's sentences.
#pragma once

#include <string>
#include <string_view>

#include "values/value.hpp"

namespace ridgeline {

std::string show_number(double number, int digits = 5);

// A number, flag or enumerator.
std::string show_scalar(double number, const Type& type, int digits = 5);

// "12×4", "5 entries"
std::string show_shape(const Value& value);

// "X is 12×4, lambda = 2.5"
std::string show_arguments(const Arguments& arguments, const Type& parameters);

// Untrusted bytes as valid UTF-8 of at most `limit` bytes, with no control character but newline and tab.
// What is left out is spelt as \xNN, and a cut is marked with an ellipsis.
std::string printable(std::string_view bytes, std::size_t limit = std::string::npos);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace ridgeline
