#include "gradebook/scheme.hpp"

#include <fmt/format.h>

#include <cmath>

#include "judge/result.hpp"
#include "spec/yaml.hpp"

namespace ridgeline {

Points Scheme::max_score() const {
  Points total = 0;
  for (const Item& check : checks) total += check.points;
  return total;
}

Scheme scheme_of(const Assignment& assignment) {
  Scheme scheme{assignment.name, assignment.title, assignment.hash, {}, assignment.late};
  for (const Check& check : assignment.checks) scheme.checks.push_back({check.id, check.points});
  return scheme;
}

std::string scheme_to_yaml(const Scheme& scheme) {
  YAML::Node root;
  root["name"] = scheme.name;
  root["title"] = scheme.title;
  root["hash"] = scheme.hash;
  for (const Scheme::Item& check : scheme.checks) root["points"][check.id] = show_points(check.points);
  root["late"]["percent_per_day"] = fmt::to_string(scheme.late.percent_per_day);
  root["late"]["max_percent"] = fmt::to_string(scheme.late.max_percent);
  root["late"]["grace_minutes"] = fmt::to_string(scheme.late.grace_minutes);
  if (!scheme.late.due.empty()) root["late"]["due"] = scheme.late.due;
  return "# Written by 'ridgeline grade'. Change the assignment, not this file.\n" + YAML::Dump(root) + "\n";
}

Scheme scheme_from_yaml(const fs::path& path, const std::string& text) {
  const Setting root = Setting::parse(path, text);
  Scheme scheme{
      root.at("name").text(), root.at("title").text(), root.at("hash").text(), {}, read_late_policy(root)};
  for (const Setting& check : root.at("points").entries()) {
    scheme.checks.push_back({check.key(), std::llround(check.number(0, 100'000) * kOnePoint)});
  }
  return scheme;
}

}  // namespace ridgeline
