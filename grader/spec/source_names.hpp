// What a file's name says about it.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "support/strings.hpp"

namespace ridgeline {

inline bool has_ending(std::string_view name, std::initializer_list<std::string_view> endings) {
  const std::string lower = lower_case(name);
  return std::ranges::any_of(endings, [&](std::string_view ending) { return lower.ends_with(ending); });
}

// One that is compiled by itself.
inline bool is_source(std::string_view name) { return has_ending(name, {".cpp", ".cc", ".cxx", ".c++"}); }

inline bool is_code(std::string_view name) {
  return is_source(name) || has_ending(name, {".hpp", ".h", ".hh", ".hxx", ".inl", ".ipp", ".tpp", ".inc"});
}

}  // namespace ridgeline
