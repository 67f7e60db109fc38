#include "spec/plots.hpp"

#include <algorithm>
#include <charconv>

#include "spec/yaml.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

bool is_sequence(const Type& type) { return type.kind == Kind::Vector || type.kind == Kind::List; }

Column read_column(const Setting& setting, const Signature& function) {
  const std::string text = setting.text();
  Column column;
  const Type* type = &function.parameters;
  bool is_a_column = false;
  for (const std::string_view step : split(text, '.')) {
    if (type->kind == Kind::Matrix && !is_a_column) {
      const auto [end, error] = std::from_chars(step.data(), step.data() + step.size(), column.index);
      is_a_column = error == std::errc{} && end == step.data() + step.size();
      if (is_a_column) continue;
    }
    if (type->kind != Kind::Record) {
      setting.fail(
          fmt::format("'{}' has no part '{}'. Only a struct's field or a matrix's column number can "
                      "follow a dot.",
                      text, step));
    }
    const auto found = std::ranges::find(type->names, step);
    if (found == type->names.end())
      setting.fail(
          fmt::format("{} is given no '{}'. {}", function.name, step, suggestion(step, type->names)));
    column.path.push_back(static_cast<std::uint32_t>(found - type->names.begin()));
    type = &type->fields[column.path.back()];
  }
  if (!is_a_column && !is_sequence(*type)) {
    setting.fail(fmt::format("'{}' is not a vector. Name one, or a matrix's column, as in 'X.1'.", text));
  }
  return column;
}

std::vector<std::uint32_t> read_fields(const Setting& setting, const Check& check, PlotKind kind) {
  const Type& result = check.function.result;
  std::vector<std::uint32_t> fields;
  for (const Setting& field : setting.items_at("field")) {
    if (result.kind != Kind::Record)
      field.fail(fmt::format("{} returns no struct. Remove 'field'.", check.function.name));
    fields.push_back(static_cast<std::uint32_t>(field.one_of(result.names)));
  }
  if (fields.empty() && check.rule.field) fields.push_back(*check.rule.field);
  const auto drawable = [&](const Type& type) {
    return is_sequence(type) || (kind == PlotKind::Lines && type.kind == Kind::Matrix);
  };
  const auto field_drawable = [&](std::uint32_t field) { return drawable(result.fields[field]); };
  if (fields.empty() ? !drawable(result) : !std::ranges::all_of(fields, field_drawable)) {
    setting.fail(
        fmt::format("this cannot be drawn from the result of {}. It takes a vector: add 'field' to "
                    "choose one from a struct, or plot another check.",
                    check.function.name));
  }
  return fields;
}

const Check& plotted_check(const Setting& setting, const std::vector<Check>& checks) {
  const Check& check = checks[setting.one_of(collect(checks, &Check::id))];
  if (check.hidden_only)
    setting.fail(fmt::format("'{}' has no public case to show. Plot another check.", check.id));
  return check;
}

Plot read_plot(const Setting& setting, const std::vector<Check>& checks) {
  setting.allow_keys(
      {"check", "title", "kind", "cases", "field", "along", "points", "x_label", "y_label", "log"});
  const Check& check = plotted_check(setting.at("check"), checks);
  Plot plot;
  plot.check = check.id;
  plot.place = setting.place();
  plot.title = setting.at("title").prose();
  if (const auto kind = setting.find("kind"))
    plot.kind = static_cast<PlotKind>(kind->one_of({"lines", "polynomial", "boundary"}));
  for (const Setting& label : setting.items_at("cases")) plot.cases.push_back(label.text());
  plot.fields = read_fields(setting, check, plot.kind);
  if (const auto along = setting.find("along")) plot.along = read_column(*along, check.function);
  for (const Setting& column : setting.items_at("points"))
    plot.points.push_back(read_column(column, check.function));
  const std::size_t wanted = plot.kind == PlotKind::Boundary ? 3 : 2;
  if (plot.points.size() != wanted && (plot.kind != PlotKind::Lines || !plot.points.empty())) {
    setting.at("points").fail(fmt::format("'points' lists {}. List {}.",
                                          counted(plot.points.size(), "argument"),
                                          wanted == 3 ? "three: x, y and the class" : "two: x and y"));
  }
  if (const auto label = setting.find("x_label")) plot.x_label = label->text();
  if (const auto label = setting.find("y_label")) plot.y_label = label->text();
  for (const Setting& axis : setting.items_at("log"))
    (axis.one_of({"x", "y"}) == 0 ? plot.log_x : plot.log_y) = true;
  return plot;
}

}  // namespace

std::vector<Plot> read_plots(const Setting& root, const std::vector<Check>& checks) {
  std::vector<Plot> plots;
  for (const Setting& setting : root.items_at("plots")) plots.push_back(read_plot(setting, checks));
  return plots;
}

void require_plotted_cases(const std::vector<Plot>& plots, const Key& key) {
  for (const Plot& plot : plots) {
    std::vector<std::string> labels;
    for (const KeyedCheck& keyed : key.checks) {
      if (keyed.check.id != plot.check) continue;
      for (std::size_t i = 0; i < keyed.public_count(); ++i) labels.push_back(keyed.cases[i].label);
    }
    for (const std::string& label : plot.cases) {
      if (std::ranges::count(labels, label) > 0) continue;
      throw InputError(fmt::format("{}: the plot '{}' names the case '{}', which {} does not have. {}",
                                   plot.place, plot.title, label, plot.check, suggestion(label, labels)));
    }
  }
}

}  // namespace ridgeline
