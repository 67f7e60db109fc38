#include "judge/compare.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ridgeline {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

double entry_error(const Rule& rule, double expected, double actual, double scale) {
  // The reference is always finite, but a mistake's outputs need not be.
  if (!std::isfinite(expected) || !std::isfinite(actual)) {
    return std::isfinite(expected) == std::isfinite(actual) ? 0 : kInfinity;
  }
  if (actual == expected) return 0;
  if (rule.comparison == Comparison::Exact) return kInfinity;
  if (rule.comparison == Comparison::SameZeros && expected == 0) return kInfinity;
  const double allowed = rule.absolute + (rule.relative * scale);
  return allowed > 0 ? std::abs(actual - expected) / allowed : kInfinity;
}

double end_error(const Rule& rule, double expected, double actual) {
  return entry_error(rule, expected, actual, std::abs(expected));
}

double descent_distance(const Rule& rule, const Value& expected, const Value& actual) {
  if (expected.numbers.empty() || actual.numbers.empty()) return kInfinity;
  if (!is_finite(actual) || first_rise(actual.numbers)) return kInfinity;
  return std::max(end_error(rule, expected.numbers.front(), actual.numbers.front()),
                  end_error(rule, expected.numbers.back(), actual.numbers.back()));
}

// The path depends on the method, so only the ends can show a mistake.
bool descent_resembles(const Rule& rule, const Value& expected, const Value& mistaken, const Value& actual) {
  if (mistaken.numbers.empty() || actual.numbers.empty())
    return mistaken.numbers.size() == actual.numbers.size();
  const auto close = [&](double a, double b) { return end_error(rule, a, b) <= 1; };
  const double start = expected.numbers.front();
  const auto starts_late = [&](const Value& history) {
    return !close(start, history.numbers.front()) && history.numbers.front() < start &&
           history.numbers.front() > 0;
  };
  const bool starts_alike = close(mistaken.numbers.front(), actual.numbers.front()) ||
                            (starts_late(mistaken) && starts_late(actual));
  return starts_alike && close(mistaken.numbers.back(), actual.numbers.back());
}

double part_distance(const Rule& rule, const Value& expected, const Value& actual) {
  if (rule.comparison == Comparison::Descent) return descent_distance(rule, expected, actual);
  if (!same_shape(expected, actual)) return kInfinity;
  double worst = 0;
  for (const double error : entry_errors(rule, expected, actual)) worst = std::max(worst, error);
  for (std::size_t i = 0; i < expected.fields.size(); ++i) {
    worst = std::max(worst, part_distance(rule, expected.fields[i], actual.fields[i]));
  }
  return worst;
}

double squared_error(const Value& truth, const Value& actual) {
  if (!same_shape(truth, actual) || !is_finite(actual)) return kInfinity;
  double sum = 0;
  for (std::size_t i = 0; i < truth.numbers.size(); ++i)
    sum += std::pow(actual.numbers[i] - truth.numbers[i], 2);
  return sum;
}

}  // namespace

const Value& compared_part(const Rule& rule, const Value& result) {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): a view, to spare a copy of every result
  return rule.field ? result.fields.at(*rule.field) : result;
}

bool same_shape(const Value& a, const Value& b) {
  return a.rows == b.rows && a.cols == b.cols && a.fields.size() == b.fields.size();
}

std::vector<double> entry_errors(const Rule& rule, const Value& expected, const Value& actual) {
  double largest = 0;
  for (const double number : expected.numbers) {
    if (std::isfinite(number)) largest = std::max(largest, std::abs(number));
  }
  std::vector<double> errors(expected.numbers.size());
  for (std::size_t i = 0; i < errors.size(); ++i) {
    const double scale = rule.comparison == Comparison::History ? std::abs(expected.numbers[i]) : largest;
    errors[i] = entry_error(rule, expected.numbers[i], actual.numbers[i], scale);
  }
  return errors;
}

std::optional<std::size_t> first_rise(const std::vector<double>& history) {
  constexpr double kRounding = 1e-11;  // of the first entry
  for (std::size_t k = 1; k < history.size(); ++k) {
    if (history[k] - history[k - 1] > kRounding * std::abs(history.front())) return k;
  }
  return std::nullopt;
}

double distance(const Rule& rule, const Value& expected, const Value& actual) {
  return part_distance(rule, compared_part(rule, expected), compared_part(rule, actual));
}

bool resembles(const Rule& rule, const Value& expected, const Value& mistaken, const Value& actual) {
  if (rule.comparison != Comparison::Descent) return distance(rule, mistaken, actual) <= 1;
  return descent_resembles(rule, compared_part(rule, expected), compared_part(rule, mistaken),
                           compared_part(rule, actual));
}

double error_ratio(const KeyedCheck& keyed, const std::vector<Value>& results, bool hidden) {
  // A floor, so that one perfect answer cannot make up for all the others.
  constexpr double kLeastRatio = 1e-2;
  const Rule& rule = keyed.check.rule;
  double log_sum = 0;
  int count = 0;
  for (std::size_t i = 0; i < keyed.cases.size(); ++i) {
    const Case& one = keyed.cases[i];
    if (one.hidden != hidden || !one.truth) continue;
    const auto error_of = [&](const Value& result) {
      return squared_error(compared_part(rule, *one.truth), compared_part(rule, result));
    };
    const double reference_error = std::max(error_of(one.expected), std::numeric_limits<double>::min());
    log_sum += std::log(std::max(std::sqrt(error_of(results[i]) / reference_error), kLeastRatio));
    ++count;
  }
  return count == 0 ? 0 : std::exp(log_sum / count);
}

double credit(const KeyedCheck& keyed, const std::vector<Value>& results) {
  const Rule& rule = keyed.check.rule;
  if (rule.comparison == Comparison::HeldOut) {
    const double ratio = std::max(error_ratio(keyed, results, false), error_ratio(keyed, results, true));
    return std::clamp((rule.no_credit - ratio) / (rule.no_credit - rule.full_credit), 0.0, 1.0);
  }
  for (std::size_t i = 0; i < keyed.cases.size(); ++i) {
    if (distance(rule, keyed.cases[i].expected, results[i]) > 1) return 0;
  }
  return 1;
}

}  // namespace ridgeline
