// What the feedback page draws, from the `plots` of assignment.yaml.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "judge/key.hpp"

namespace ridgeline {

class Setting;

enum class PlotKind : std::uint8_t {
  Lines,       // the result's entries; each row of a matrix is a line
  Polynomial,  // the result is the coefficients of 1, x, x², …
  Boundary,    // the result is those of 1, u, v, u², uv, v², …, and the line is where their sum is 0
};

// Numbers among a function's arguments: "y", "data.x", or column 1 of a matrix, "X.1".
struct Column {
  std::vector<std::uint32_t> path;  // the argument, then a field for each struct on the way
  std::uint32_t index = 0;

  static auto members(auto& self) { return std::tie(self.path, self.index); }
};

struct Plot {
  std::string check;
  std::string title;
  PlotKind kind = PlotKind::Lines;
  std::vector<std::string> cases;     // labels of those that may be shown; none means any
  std::vector<std::uint32_t> fields;  // of a struct result
  std::optional<Column> along;        // Lines: where the entries lie on the x axis, if not at 0, 1, 2, …
  std::vector<Column> points;         // the data: x and y, then for Boundary the class
  std::string x_label;
  std::string y_label;
  bool log_x = false;
  bool log_y = false;
  std::string place;  // "assignment.yaml:12", which does not go into a handout

  static auto members(auto& self) {
    return std::tie(self.check, self.title, self.kind, self.cases, self.fields, self.along, self.points,
                    self.x_label, self.y_label, self.log_x, self.log_y);
  }
};

std::vector<Plot> read_plots(const Setting& root, const std::vector<Check>& checks);

// Labels are known only once there is a key. Throws InputError if a plot names one that is not public.
void require_plotted_cases(const std::vector<Plot>& plots, const Key& key);

}  // namespace ridgeline
