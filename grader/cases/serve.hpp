// Offers an assignment's cases to the grader as two functions, so that they run like any other program.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "cases/cases.hpp"
#include "cases/protocol.hpp"

namespace ridgeline {

inline Value serve_cases(const std::string& function, const Arguments& arguments) {
  static const Cases kCases = [] {
    Cases cases;
    define_cases(cases);
    return cases;
  }();
  if (function == kListCases) {
    Value list = record_value({});
    for (const CaseRecipe& recipe : kCases.recipes) {
      list.fields.push_back(record_value({text_value(recipe.check), text_value(recipe.label)}));
    }
    return list;
  }
  const CaseRecipe& recipe = kCases.recipes.at(from_value<std::size_t>(arguments.at(0)));
  Draw draw(from_value<std::uint64_t>(arguments.at(1)));
  for (int attempt = 0; attempt < kMaxRejections; ++attempt) {
    try {
      return recipe.make(draw);
    } catch (const Draw::Rejected&) {
      continue;
    }
  }
  return record_value({});
}

}  // namespace ridgeline
