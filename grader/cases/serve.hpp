// Offers an assignment's cases to the grader as two functions, so that they run like any other program.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "cases/cases.hpp"
#include "cases/protocol.hpp"

namespace ridgeline {

inline Tables tables_in(const Arguments& arguments) {
  Tables tables;
  for (std::size_t i = 2; i < arguments.size(); ++i) {
    const std::vector<Value>& parts = arguments[i].fields;
    Table& table = tables[text_of(parts.at(0))];
    for (const Value& title : parts.at(1).fields) table.titles.push_back(text_of(title));
    table.matrix = from_value<Eigen::MatrixXd>(parts.at(2));
  }
  return tables;
}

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
  static const Tables kTables = tables_in(arguments);
  const auto seed = from_value<std::uint64_t>(arguments.at(1));
  Draw draw(seed, &kTables);
  std::srand(static_cast<unsigned>(seed));  // for Eigen's Random, which would give every seed the same cases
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
