// A student's result on one public case, drawn over the expected one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/key.hpp"
#include "judge/outputs.hpp"
#include "report/chart.hpp"
#include "spec/plots.hpp"

namespace ridgeline {

struct Figure {
  Chart chart;
  std::vector<std::string> series;  // their names, if the colours need a legend
  std::string caption;
};

// Of the plot's public cases, the first with a wrong result, or else the first. Nothing if none has a result.
// No hidden case is looked at.
std::optional<Figure> figure_of(const Plot& plot, const KeyedCheck& keyed, const Run& run);

}  // namespace ridgeline
