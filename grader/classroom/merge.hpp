// From the results that are stored to the reports on the whole class.
#pragma once

#include <string>
#include <vector>

#include "gradebook/adjustments.hpp"
#include "gradebook/results_folder.hpp"

namespace ridgeline {

struct Summary {
  std::string text;
  bool has_faults = false;  // someone has no score through no fault of their own
};

// A line for each score that has moved since its outline was given its history.
std::string moves_since(const std::vector<Result>& outlines, const std::vector<Result>& stored);

// Writes grades.csv and index.html.
Summary write_reports(const ResultsFolder& folder, std::vector<Result> stored,
                      const Adjustments& adjustments);

// The same after shards. Anyone whose outline no stored result fills is named, has no score, and keeps the
// run from ending.
Summary merge(const ResultsFolder& folder, std::vector<Result> stored, const std::vector<Result>& outlines,
              const Adjustments& adjustments);

}  // namespace ridgeline
