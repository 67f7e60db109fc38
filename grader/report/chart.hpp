// Lines and dots on two axes, as SVG. Its colours come from style.css.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace ridgeline {

struct Point {
  double x = 0;
  double y = 0;
};

// A point that is not finite lifts the pen.
struct Stroke {
  std::vector<Point> points;
  std::size_t series = 0;
};

struct Axis {
  std::string label;
  bool logarithmic = false;
  bool counts = false;  // has ticks at whole numbers only
};

struct Chart {
  std::string title;
  Axis x;
  Axis y;
  std::vector<Stroke> expected;
  std::vector<Stroke> yours;
  std::vector<Point> dots;
  std::vector<Point> crosses;
  std::optional<Point> mark;  // ringed
};

// The axes hold all that is expected, and as much of `yours` as leaves that readable. Any numbers will do.
std::string chart_to_svg(const Chart& chart);

// The class in style.css that colours a series.
std::string series_class(std::size_t series);

}  // namespace ridgeline
