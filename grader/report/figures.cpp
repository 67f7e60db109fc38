#include "report/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>

#include "judge/compare.hpp"

namespace ridgeline {
namespace {

using Numbers = std::span<const double>;

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

// A student's result can be of any size, and the page must stay small.
constexpr std::size_t kMostPoints = 400;
constexpr std::size_t kMostRows = 16;
constexpr std::size_t kMostCoefficients = 120;

Numbers numbers_of(const Column& column, const Arguments& arguments) {
  const Value* value = &arguments.at(column.path.front());
  for (const std::uint32_t field : std::span(column.path).subspan(1)) value = &value->fields.at(field);
  if (column.index >= value->cols) return {};
  return Numbers(value->numbers).subspan(std::size_t{column.index} * value->rows, value->rows);
}

std::vector<const Value*> drawn_parts(const Plot& plot, const Value& result) {
  if (plot.fields.empty()) return {&result};
  std::vector<const Value*> parts;
  parts.reserve(plot.fields.size());
  for (const std::uint32_t field : plot.fields) parts.push_back(&result.fields.at(field));
  return parts;
}

std::vector<Stroke> lines(const Plot& plot, const Arguments& arguments, const Value& result) {
  const Numbers along = plot.along ? numbers_of(*plot.along, arguments) : Numbers{};
  std::vector<Stroke> strokes;
  for (const Value* part : drawn_parts(plot, result)) {
    const std::size_t rows = part->kind == Kind::Matrix ? part->rows : 1;
    for (std::size_t row = 0; row < std::min(rows, kMostRows); ++row) {
      const std::size_t length = std::min(part->numbers.size() / rows, plot.along ? along.size() : SIZE_MAX);
      Stroke& stroke = strokes.emplace_back(Stroke{{}, strokes.size()});
      // Every entry at first, where histories part, and ever fewer later.
      for (std::size_t k = 0; k < length; k += 1 + (k * 8 / kMostPoints)) {
        stroke.points.push_back(
            {plot.along ? along[k] : static_cast<double>(k), part->numbers[(k * rows) + row]});
      }
      if (length > 0) {
        stroke.points.push_back({plot.along ? along[length - 1] : static_cast<double>(length - 1),
                                 part->numbers[((length - 1) * rows) + row]});
      }
      std::erase_if(stroke.points, [](const Point& point) { return std::isnan(point.x); });
      std::ranges::stable_sort(stroke.points, {}, &Point::x);
    }
  }
  return strokes;
}

// Evenly spread from the least of the numbers to the greatest, and `margin` of that further.
std::vector<double> spread_over(Numbers numbers, std::size_t count, double margin) {
  if (numbers.empty()) return {};
  const auto [low, high] = std::ranges::minmax(numbers);
  std::vector<double> spread(count);
  for (std::size_t i = 0; i < count; ++i) {
    const double share = static_cast<double>(i) / static_cast<double>(count - 1);
    spread[i] = low + ((high - low) * ((share * (1 + (2 * margin))) - margin));
  }
  return spread;
}

double horner(Numbers coefficients, double x) {
  double sum = 0;
  for (std::size_t i = coefficients.size(); i-- > 0;) sum = (sum * x) + coefficients[i];
  return sum;
}

Stroke polynomial(Numbers coefficients, Numbers x) {
  Stroke stroke;
  for (const double at : spread_over(x, 100, 0)) stroke.points.push_back({at, horner(coefficients, at)});
  return stroke;
}

// The terms are u^(i−j) v^j, for i = 0, 1, … and j = 0 … i. For one u they make a polynomial in v.
std::vector<double> coefficients_in_v(Numbers coefficients, double u) {
  std::vector<double> in_v;
  std::vector<double> powers;
  for (std::size_t i = 0, k = 0; k < coefficients.size(); ++i) {
    in_v.push_back(0);
    powers.push_back(i == 0 ? 1 : powers.back() * u);
    for (std::size_t j = 0; j <= i && k < coefficients.size(); ++j)
      in_v[j] += coefficients[k++] * powers[i - j];
  }
  return in_v;
}

// Marching squares: in each cell of a grid, joins the places on its sides where the sum changes sign.
Stroke boundary(Numbers coefficients, Numbers u, Numbers v) {
  constexpr std::size_t kNodes = 36;
  constexpr std::array<std::pair<std::size_t, std::size_t>, 5> kRound{
      {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
  const std::vector<double> us = spread_over(u, kNodes, 0.03);
  const std::vector<double> vs = spread_over(v, kNodes, 0.03);
  std::vector<double> heights;
  for (const double at_u : us) {
    const std::vector<double> in_v = coefficients_in_v(coefficients, at_u);
    for (const double at_v : vs) heights.push_back(horner(in_v, at_v));
  }
  Stroke stroke;
  for (std::size_t i = 0; i + 1 < us.size(); ++i) {
    for (std::size_t j = 0; j + 1 < vs.size(); ++j) {
      for (std::size_t side = 0, found = 0; side < 4; ++side) {
        const std::size_t i0 = i + kRound.at(side).first;
        const std::size_t j0 = j + kRound.at(side).second;
        const std::size_t i1 = i + kRound.at(side + 1).first;
        const std::size_t j1 = j + kRound.at(side + 1).second;
        const double from = heights[(i0 * kNodes) + j0];
        const double to = heights[(i1 * kNodes) + j1];
        if ((from < 0) == (to < 0)) continue;
        const double share = from / (from - to);
        stroke.points.push_back({us[i0] + (share * (us[i1] - us[i0])), vs[j0] + (share * (vs[j1] - vs[j0]))});
        if (++found % 2 == 0) stroke.points.push_back({kNaN, kNaN});
      }
    }
  }
  return stroke;
}

std::vector<Stroke> strokes_of(const Plot& plot, const Arguments& arguments, const Value& result) {
  if (plot.kind == PlotKind::Lines) return lines(plot, arguments, result);
  const Numbers coefficients = drawn_parts(plot, result).front()->numbers;
  if (coefficients.empty() || coefficients.size() > kMostCoefficients) return {};
  const Numbers x = numbers_of(plot.points[0], arguments);
  if (plot.kind == PlotKind::Polynomial) return {polynomial(coefficients, x)};
  return {boundary(coefficients, x, numbers_of(plot.points[1], arguments))};
}

void add_data(const Plot& plot, const Arguments& arguments, Chart& chart) {
  if (plot.points.empty()) return;
  const Numbers x = numbers_of(plot.points[0], arguments);
  const Numbers y = numbers_of(plot.points[1], arguments);
  const Numbers classes = plot.points.size() > 2 ? numbers_of(plot.points[2], arguments) : Numbers{};
  for (std::size_t i = 0; i < std::min({x.size(), y.size(), kMostPoints}); ++i)
    (i < classes.size() && classes[i] > 0 ? chart.crosses : chart.dots).push_back({x[i], y[i]});
}

// The first entry that is wrong, or that only one of the two histories has.
std::optional<std::size_t> parting(const Rule& rule, Value expected, Value actual) {
  const std::size_t shared = std::min(expected.numbers.size(), actual.numbers.size());
  const bool same_length = expected.numbers.size() == actual.numbers.size();
  expected.numbers.resize(shared);
  actual.numbers.resize(shared);
  const std::vector<double> errors = entry_errors(rule, expected, actual);
  const std::size_t k = std::ranges::find_if(errors, [](double error) { return error > 1; }) - errors.begin();
  return k == shared && same_length ? std::nullopt : std::optional(k);
}

// Rings the point, and says what it is.
std::string mark_parting(const Plot& plot, const Rule& rule, const Case& one, const Value& result,
                         Chart& chart) {
  const std::vector<const Value*> parts = drawn_parts(plot, one.expected);
  const Value& expected = *parts.front();
  const bool is_a_history = plot.kind == PlotKind::Lines && !plot.along && parts.size() == 1 &&
                            expected.kind != Kind::Matrix && !expected.numbers.empty();
  // Any path down is right under Comparison::Descent.
  if (!is_a_history || rule.comparison == Comparison::Descent) return "";
  const Value& actual = *drawn_parts(plot, result).front();
  const std::optional<std::size_t> k = parting(rule, expected, actual);
  if (!k) return "";
  const std::size_t at = std::min(*k, expected.numbers.size() - 1);
  chart.mark = {static_cast<double>(at), expected.numbers[at]};
  if (*k == actual.numbers.size()) return fmt::format(" Yours ends before entry {} (ringed).", *k);
  if (*k == expected.numbers.size()) return fmt::format(" Yours goes on after entry {} (ringed).", at);
  return fmt::format(" They part at entry {} (ringed).", *k);
}

bool is_wrong(const Rule& rule, const Case& one, const Value& result) {
  return rule.comparison != Comparison::HeldOut && distance(rule, one.expected, result) > 1;
}

std::optional<std::size_t> case_to_show(const Plot& plot, const KeyedCheck& keyed, const Run& run) {
  std::optional<std::size_t> first;
  for (std::size_t i = 0; i < std::min(keyed.public_count(), run.values.size()); ++i) {
    if (!plot.cases.empty() && std::ranges::count(plot.cases, keyed.cases[i].label) == 0) continue;
    if (is_wrong(keyed.check.rule, keyed.cases[i], run.values[i])) return i;
    if (!first) first = i;
  }
  return first;
}

}  // namespace

std::optional<Figure> figure_of(const Plot& plot, const KeyedCheck& keyed, const Run& run) {
  const std::optional<std::size_t> index = case_to_show(plot, keyed, run);
  if (!index) return std::nullopt;
  const Case& one = keyed.cases[*index];
  const Value& result = run.values[*index];
  const Rule& rule = keyed.check.rule;

  Figure figure;
  Chart& chart = figure.chart;
  chart.title = plot.title;
  chart.x = {plot.x_label, plot.log_x, plot.kind == PlotKind::Lines && !plot.along && !plot.log_x};
  chart.y = {plot.y_label, plot.log_y, false};
  chart.expected = strokes_of(plot, one.arguments, one.expected);
  chart.yours = strokes_of(plot, one.arguments, result);
  add_data(plot, one.arguments, chart);
  if (plot.fields.size() > 1 && chart.expected.size() == plot.fields.size()) {
    for (const std::uint32_t field : plot.fields)
      figure.series.push_back(keyed.check.function.result.names.at(field));
  }

  figure.caption = fmt::format("The public case “{}”.", one.label);
  if (is_wrong(rule, one, result)) {
    const std::string parted = mark_parting(plot, rule, one, result, chart);
    figure.caption += parted.empty() ? " Your result is wrong on it." : parted;
    if (!is_finite(result)) figure.caption += " NaN and infinity are not drawn.";
  } else if (rule.comparison == Comparison::HeldOut || rule.comparison == Comparison::Descent) {
    figure.caption += " Yours need not follow the expected line exactly.";
  } else {
    figure.caption += " Your result is right on it.";
  }
  return figure;
}

}  // namespace ridgeline
