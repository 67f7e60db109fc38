#include "report/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <pugixml.hpp>
#include <sstream>

namespace ridgeline {
namespace {

// Twice the size on screen, so that whole numbers are fine enough.
constexpr int kWidth = 840;
constexpr int kHeight = 540;
constexpr int kLeft = 116;
constexpr int kRight = kWidth - 24;
constexpr int kTop = 12;
constexpr int kBottom = kHeight - 84;

struct Range {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  double span() const { return high - low; }
  void hold(double value) {
    if (!std::isfinite(value)) return;
    low = std::min(low, value);
    high = std::max(high, value);
  }
};

struct Scale {
  const Axis& axis;
  Range range;  // of the logarithms, on such an axis
  int from;
  int to;

  double flattened(double value) const { return axis.logarithmic ? std::log10(value) : value; }
  double pixel_of_flat(double flat) const { return from + ((flat - range.low) / range.span() * (to - from)); }
};

Scale fit_scale(const Chart& chart, const Axis& axis, double Point::* coordinate, int from, int to) {
  Scale scale{axis, {}, from, to};
  Range& range = scale.range;
  const auto hold_all = [&](Range& into, const std::vector<Point>& points) {
    for (const Point& point : points) into.hold(scale.flattened(point.*coordinate));
  };
  hold_all(range, chart.dots);
  hold_all(range, chart.crosses);
  for (const Stroke& stroke : chart.expected) hold_all(range, stroke.points);
  if (!(range.span() >= 0) || !std::isfinite(4 * range.span())) range = {0, 1};
  if (const double least = std::max(1e-3 * std::abs(range.low), 1e-12); range.span() < least)
    range = {range.low - least, range.high + least};

  Range all = range;
  for (const Stroke& stroke : chart.yours) hold_all(all, stroke.points);
  range = {std::max(all.low, range.low - range.span()), std::min(all.high, range.high + range.span())};
  const double margin = 0.04 * range.span();
  range = {range.low - margin, range.high + margin};
  return scale;
}

struct Tick {
  double flat;
  std::string label;
};

std::vector<Tick> ticks_of(const Scale& scale) {
  const Range& range = scale.range;
  const double rough = range.span() / 6;
  double step = std::pow(10, std::floor(std::log10(rough)));
  step *= rough <= step ? 1 : rough <= 2 * step ? 2 : rough <= 5 * step ? 5 : 10;
  const bool decades = scale.axis.logarithmic && range.span() >= 2;
  if (scale.axis.counts || decades) step = std::max(step, 1.0);

  std::vector<Tick> ticks;
  if (scale.axis.logarithmic && !decades && range.span() > 0.8) {
    for (int decade = static_cast<int>(std::floor(range.low)); decade <= range.high; ++decade) {
      for (const double digit : {1, 2, 5}) {
        const double flat = decade + std::log10(digit);
        if (flat >= range.low && flat <= range.high)
          ticks.push_back({flat, fmt::format("{:.3g}", std::pow(10, flat))});
      }
    }
    return ticks;
  }
  for (auto i = std::llround(std::ceil(range.low / step)); static_cast<double>(i) * step <= range.high; ++i) {
    const double flat = static_cast<double>(i) * step;
    ticks.push_back({flat, scale.axis.logarithmic ? fmt::format("{:.3g}", std::pow(10, flat))
                                                  : fmt::format("{:.5g}", flat)});
  }
  return ticks;
}

pugi::xml_node add(pugi::xml_node parent, const char* name, const std::string& css_class) {
  pugi::xml_node node = parent.append_child(name);
  node.append_attribute("class") = css_class.c_str();
  return node;
}

void add_path(pugi::xml_node parent, const std::string& css_class, const std::string& path) {
  if (!path.empty()) add(parent, "path", css_class).append_attribute("d") = path.c_str();
}

pugi::xml_node add_text(pugi::xml_node parent, const char* css_class, double x, double y,
                        const std::string& text) {
  pugi::xml_node node = add(parent, "text", css_class);
  node.append_attribute("x") = std::lround(x);
  node.append_attribute("y") = std::lround(y);
  node.text() = text.c_str();
  return node;
}

class Canvas {
 public:
  explicit Canvas(const Chart& chart)
      : x_(fit_scale(chart, chart.x, &Point::x, kLeft, kRight)),
        y_(fit_scale(chart, chart.y, &Point::y, kBottom, kTop)) {}

  void add_axes(pugi::xml_node svg) const {
    std::string grid;
    for (const Tick& tick : ticks_of(x_)) {
      grid += fmt::format("M{:.0f} {}V{}", x_.pixel_of_flat(tick.flat), kTop, kBottom);
      add_text(svg, "tick", x_.pixel_of_flat(tick.flat), kBottom + 32, tick.label);
    }
    for (const Tick& tick : ticks_of(y_)) {
      grid += fmt::format("M{} {:.0f}H{}", kLeft, y_.pixel_of_flat(tick.flat), kRight);
      add_text(svg, "tick left", kLeft - 10, y_.pixel_of_flat(tick.flat) + 8, tick.label);
    }
    add_path(svg, "grid", grid);
    add_path(svg, "frame", fmt::format("M{} {}V{}H{}", kLeft, kTop, kBottom, kRight));
    add_text(svg, "label", (kLeft + kRight) / 2.0, kHeight - 12, x_.axis.label);
    add_text(svg, "label", -(kTop + kBottom) / 2.0, 22, y_.axis.label).append_attribute("transform") =
        "rotate(-90)";
  }

  std::string line(const std::vector<Point>& points) const {
    std::string path;
    std::optional<Pixel> last;
    for (const Point& point : points) {
      const std::optional<Pixel> next = pixel(point);
      if (next && !last) path += fmt::format("M{} {}h0", next->first, next->second);
      // Steps too short to see would make the page of a long history large.
      const bool too_close = next && last && &point != &points.back() &&
                             std::abs(next->first - last->first) + std::abs(next->second - last->second) < 3;
      if (too_close) continue;
      if (next && last) path += fmt::format("L{} {}", next->first, next->second);
      last = next;
    }
    return path;
  }

  // `shape` is a path that starts from each point.
  std::string stamps(const std::vector<Point>& points, std::string_view shape) const {
    std::string path;
    for (const Point& point : points) {
      if (const auto at = pixel(point)) path += fmt::format("M{} {}{}", at->first, at->second, shape);
    }
    return path;
  }

 private:
  using Pixel = std::pair<int, int>;

  std::optional<Pixel> pixel(const Point& point) const {
    constexpr double kFarOutside = 99'999;
    const double x = x_.flattened(point.x);
    const double y = y_.flattened(point.y);
    if (!std::isfinite(x) || !std::isfinite(y)) return std::nullopt;
    const auto rounded = [&](double at) {
      return static_cast<int>(std::lround(std::clamp(at, -kFarOutside, kFarOutside)));
    };
    return Pixel{rounded(x_.pixel_of_flat(x)), rounded(y_.pixel_of_flat(y))};
  }

  Scale x_;
  Scale y_;
};

// An inner <svg> clips what it holds, and needs no id that would clash with another chart's.
pugi::xml_node add_clipped_area(pugi::xml_node svg) {
  pugi::xml_node area = svg.append_child("svg");
  area.append_attribute("x") = kLeft;
  area.append_attribute("y") = kTop;
  area.append_attribute("width") = kRight - kLeft;
  area.append_attribute("height") = kBottom - kTop;
  area.append_attribute("viewBox") =
      fmt::format("{} {} {} {}", kLeft, kTop, kRight - kLeft, kBottom - kTop).c_str();
  return area;
}

}  // namespace

std::string series_class(std::size_t series) {
  constexpr std::size_t kColours = 6;
  return fmt::format("series{}", series % kColours);
}

std::string chart_to_svg(const Chart& chart) {
  pugi::xml_document document;
  pugi::xml_node svg = add(document, "svg", "chart");
  svg.append_attribute("viewBox") = fmt::format("0 0 {} {}", kWidth, kHeight).c_str();
  svg.append_attribute("role") = "img";
  svg.append_attribute("aria-label") = chart.title.c_str();
  const Canvas canvas(chart);
  canvas.add_axes(svg);
  const pugi::xml_node area = add_clipped_area(svg);
  add_path(area, "dots", canvas.stamps(chart.dots, "h0"));
  add_path(area, "crosses", canvas.stamps(chart.crosses, "m-6 -6l12 12m0 -12l-12 12"));
  for (const Stroke& stroke : chart.expected)
    add_path(area, "expected " + series_class(stroke.series), canvas.line(stroke.points));
  for (const Stroke& stroke : chart.yours)
    add_path(area, "yours " + series_class(stroke.series), canvas.line(stroke.points));
  if (chart.mark)
    add_path(svg, "mark", canvas.stamps({*chart.mark}, "m-15 0a15 15 0 0 0 30 0a15 15 0 0 0-30 0"));
  std::ostringstream text;
  svg.print(text, "", pugi::format_raw);
  return std::move(text).str();
}

}  // namespace ridgeline
