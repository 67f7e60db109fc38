#include "gradebook/evidence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/compare.hpp"
#include "judge/text.hpp"
#include "support/hash.hpp"

namespace ridgeline {
namespace {

constexpr std::size_t kMostNumbersShown = 5000;

void write_value(const std::string& name, const Value& value, const Type& type, std::string& text) {
  for (std::size_t i = 0; i < value.fields.size(); ++i) {
    write_value((name.empty() ? "" : name + ".") + type.names[i], value.fields[i], type.fields[i], text);
  }
  if (value.kind == Kind::Record) return;
  if (is_scalar(value.kind)) {
    text += fmt::format(
        "  {} = {}\n", name,
        type.kind == Kind::Real ? fmt::to_string(value.numbers[0]) : show_scalar(value.numbers[0], type));
    return;
  }
  const bool matrix = value.kind == Kind::Matrix;
  text += fmt::format("  {} ({}) =", name, show_shape(value));
  for (std::size_t k = 0; k < std::min(value.numbers.size(), kMostNumbersShown); ++k) {
    if (matrix && k % value.cols == 0) text += "\n   ";
    text += fmt::format(" {}", value.numbers[(k % value.cols * value.rows) + (k / value.cols)]);
  }
  text += value.numbers.size() > kMostNumbersShown ? " …\n" : "\n";
}

std::optional<std::size_t> first_failed_hidden(const KeyedCheck& keyed, const Run& run) {
  for (std::size_t i = keyed.public_count(); i < keyed.cases.size() && i <= run.values.size(); ++i) {
    if (i == run.values.size())
      return run.fault && !run.fault->before_first_call ? std::optional(i) : std::nullopt;
    if (distance(keyed.check.rule, keyed.cases[i].expected, run.values[i]) > 1) return i;
  }
  return std::nullopt;
}

std::vector<double> rounded(const Value& value) {
  std::vector<double> numbers = all_numbers(value);
  double largest = 0;
  for (const double number : numbers)
    largest = std::isfinite(number) ? std::max(largest, std::abs(number)) : largest;
  // Not a power of ten, so that a round number never lies on the edge between two steps.
  const double scale = largest > 0 ? std::round(std::log(largest)) : 0;
  for (double& number : numbers)
    number = std::isfinite(number) ? std::round(number / std::exp(scale - 13)) + 0.0 : HUGE_VAL;
  numbers.push_back(scale);
  return numbers;
}

std::size_t index_of(const Key& key, const CheckResult& check) {
  return std::ranges::find(key.checks, check.id, [](const KeyedCheck& keyed) { return keyed.check.id; }) -
         key.checks.begin();
}

}  // namespace

std::string failed_hidden_cases(const Key& key, const Result& result, const Outputs& outputs) {
  std::string text;
  for (const CheckResult& check : result.checks) {
    if (check.has_full_marks()) continue;
    const KeyedCheck& keyed = key.checks.at(index_of(key, check));
    const Run& run = outputs.runs.at(index_of(key, check));
    const std::optional<std::size_t> failed = first_failed_hidden(keyed, run);
    if (!failed) continue;
    const Case& one = keyed.cases[*failed];
    const Signature& function = keyed.check.function;
    text += fmt::format("{}, hidden case \"{}\"\n", check.id, one.label);
    if (!check.staff_message.empty()) text += check.staff_message + "\n";
    write_value("", record_value(one.arguments), function.parameters, text);
    write_value("expected", one.expected, function.result, text);
    if (one.truth) write_value("truth", *one.truth, function.result, text);
    if (*failed < run.values.size()) write_value("actual", run.values[*failed], function.result, text);
    text += "\n";
  }
  return text;
}

void mark_wrong_answers(const Key& key, Result& result, const Outputs& outputs) {
  for (CheckResult& check : result.checks) {
    if (check.status != CheckStatus::Failed || !check.mistakes.empty()) continue;
    const KeyedCheck& keyed = key.checks.at(index_of(key, check));
    const Run& run = outputs.runs.at(index_of(key, check));
    std::vector<std::vector<double>> answers;
    for (std::size_t i = 0; i < std::min(keyed.public_count(), run.values.size()); ++i) {
      answers.push_back(rounded(compared_part(keyed.check.rule, run.values[i])));
    }
    check.answer = hash_of(check.failed_case, answers).substr(0, 12);
  }
}

}  // namespace ridgeline
