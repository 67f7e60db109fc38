// Fills in one column of a learning platform's own grade sheet, and changes no other byte.
#pragma once

#include <string>
#include <vector>

#include "gradebook/scheme.hpp"
#include "judge/result.hpp"
#include "report/sheet_layout.hpp"

namespace ridgeline {

struct FilledSheet {
  std::string bytes;
  std::string report;  // what was filled in, and who is on one side only
};

// A score is scaled to the sheet's maximum, and rounded to two decimals, halves up.
FilledSheet fill_sheet(const SheetLayout& layout, const std::vector<Result>& results, const Scheme& scheme,
                       bool missing_is_zero);

}  // namespace ridgeline
