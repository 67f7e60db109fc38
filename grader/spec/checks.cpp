#include "spec/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "spec/source_names.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

using FileOfFunction = std::map<std::string, std::string>;

FileOfFunction read_files(const Setting& files, Assignment& assignment) {
  FileOfFunction file_of;
  for (const Setting& file : files.entries()) {
    if (!is_source(file.key()) || fs::path(file.key()).has_parent_path()) {
      file.fail(fmt::format("'{}' must be the name of a .cpp file, with no folder.", file.key()));
    }
    assignment.files.push_back(file.key());
    for (const Setting& function : file.items()) {
      if (file_of.emplace(declared(function, function.text(), assignment.header).name, file.key()).second)
        continue;
      function.fail(fmt::format("'{}' is listed twice. Keep it under one file.", function.text()));
    }
  }
  return file_of;
}

Limits read_limits(const Setting& owner, Limits limits) {
  const std::optional<Setting> setting = owner.find("limits");
  if (!setting) return limits;
  setting->allow_keys({"cpu_seconds", "memory_mb"});
  if (const auto cpu = setting->find("cpu_seconds")) limits.cpu_seconds = cpu->number(0.01, 600);
  if (const auto memory = setting->find("memory_mb")) {
    limits.memory_mb = static_cast<std::uint32_t>(memory->number(64, 65536));
  }
  return limits;
}

Points read_points(const Setting& setting) {
  const double thousandths = setting.number(0, 100'000) * kOnePoint;
  if (std::abs(thousandths - std::round(thousandths)) > 1e-6) {
    setting.fail(fmt::format("'points' is '{}'. Use at most three decimals.", setting.text()));
  }
  return std::llround(thousandths);
}

void read_tolerance(const Setting& tolerance, Rule& rule) {
  if (!tolerance.is_map()) {
    rule.relative = tolerance.number(0, 0.5);
  } else {
    tolerance.allow_keys({"relative", "absolute"});
    if (const auto relative = tolerance.find("relative")) rule.relative = relative->number(0, 0.5);
    if (const auto absolute = tolerance.find("absolute")) rule.absolute = absolute->number(0, 1e12);
  }
  if (rule.relative == 0 && rule.absolute == 0) {
    tolerance.fail("'tolerance' is 0. Give a positive one, or write 'compare: exact'.");
  }
}

void read_credit(const Setting& credit, Rule& rule) {
  credit.allow_keys({"full_up_to", "none_from"});
  rule.full_credit = credit.at("full_up_to").number(1, 1000);
  rule.no_credit = credit.at("none_from").number(rule.full_credit + 0.01, 10'000);
}

Rule read_rule(const Setting& check, const Signature& function) {
  Rule rule;
  const Type* compared = &function.result;
  if (const auto field = check.find("field")) {
    if (compared->kind != Kind::Record)
      field->fail(fmt::format("{} returns no struct. Remove 'field'.", function.name));
    rule.field = field->one_of(compared->names);
    compared = &compared->fields[*rule.field];
  }
  if (is_scalar(compared->kind) && compared->kind != Kind::Real) rule.comparison = Comparison::Exact;
  if (const auto compare = check.find("compare")) {
    rule.comparison = static_cast<Comparison>(
        compare->one_of({"close", "exact", "same_zeros", "history", "descent", "held_out"}));
    if (rule.comparison >= Comparison::History && compared->kind == Kind::Record) {
      compare->fail(
          fmt::format("'{}' compares numbers, but {} returns a struct. Add 'field' with one of: {}.",
                      compare->text(), function.name, joined(compared->names)));
    }
  }
  if (rule.comparison == Comparison::HeldOut) read_credit(check.at("credit"), rule);
  if (rule.comparison != Comparison::Exact && !check.find("tolerance"))
    check.fail(
        "'tolerance' is missing. Add one, such as 'tolerance: 1e-9', or for whole numbers 'compare: exact'.");
  if (rule.comparison != Comparison::Exact) read_tolerance(check.at("tolerance"), rule);
  if (const auto unanswered = check.find("unanswered")) {
    if (function.result.kind != Kind::Choice) {
      unanswered->fail(fmt::format("{} returns no enum. Remove 'unanswered'.", function.name));
    }
    rule.unanswered = static_cast<double>(unanswered->one_of(function.result.names));
  }
  return rule;
}

Check read_check(const Setting& setting, const Header& header, const FileOfFunction& file_of,
                 const Limits& limits) {
  setting.allow_keys({"id", "function", "points", "compare", "field", "tolerance", "credit", "limits",
                      "hidden_only", "unanswered", "void"});
  Check check;
  const Setting id = setting.at("id");
  check.id = plain_name(id);
  const std::optional<Setting> function = setting.find("function");
  check.function =
      function ? declared(*function, function->text(), header) : declared(id, function_in(check.id), header);
  if (!file_of.contains(check.function.name)) {
    id.fail(fmt::format("'{}' is in none of the 'files'. List it under the file that students write it in.",
                        check.function.name));
  }
  check.file = file_of.at(check.function.name);
  check.points = read_points(setting.at("points"));
  check.rule = read_rule(setting, check.function);
  check.limits = read_limits(setting, limits);
  if (const auto hidden = setting.find("hidden_only")) check.hidden_only = hidden->flag();
  if (const auto withdrawn = setting.find("void")) check.withdrawn = withdrawn->flag();
  return check;
}

}  // namespace

const Signature& declared(const Setting& at, const std::string& name, const Header& header) {
  if (const Signature* function = header.find(name)) return *function;
  at.fail(fmt::format("{} declares no function '{}'. {}", header.file, name,
                      suggestion(name, collect(header.functions, &Signature::name))));
}

std::string function_in(const std::string& check_id) { return check_id.substr(0, check_id.find('.')); }

std::string plain_name(const Setting& setting) {
  std::string name = setting.text();
  const auto plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '.' || c == '-' || c == '_'; };
  if (name.empty() || name[0] == '.' || name[0] == '-' || !std::ranges::all_of(name, plain)) {
    setting.fail(
        fmt::format("'{}' is '{}'. Start with a letter, and use only letters, digits, '.', '-' and '_'.",
                    setting.key(), name));
  }
  return name;
}

void read_checks(const Setting& root, Assignment& assignment) {
  const FileOfFunction file_of = read_files(root.at("files"), assignment);
  const Limits limits = read_limits(root, {});
  const Setting checks = root.at("checks");
  for (const Setting& setting : checks.items()) {
    Check check = read_check(setting, assignment.header, file_of, limits);
    if (std::ranges::find(assignment.checks, check.id, &Check::id) != assignment.checks.end()) {
      setting.fail(fmt::format(
          "there is already a check '{0}'. Give this one another id, such as '{0}.more'.", check.id));
    }
    assignment.checks.push_back(std::move(check));
  }
  if (assignment.checks.empty()) checks.fail("'checks' is empty. List at least one.");
}

}  // namespace ridgeline
