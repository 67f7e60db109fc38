#include "judge/difference.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "judge/compare.hpp"
#include "judge/text.hpp"

namespace ridgeline {
namespace {

// A piece of a result that is not a record, beside the same piece of the expected one.
struct Piece {
  std::string name;  // empty for the result itself
  const Type* type;
  const Value* expected;
  const Value* actual;
};

std::optional<Piece> wrong_piece(Rule rule, const Piece& piece) {
  const std::optional<std::uint32_t> only = rule.field;
  rule.field.reset();
  if (piece.type->kind != Kind::Record) {
    return distance(rule, *piece.expected, *piece.actual) > 1 ? std::optional(piece) : std::nullopt;
  }
  std::optional<Piece> first;
  for (std::size_t i = 0; i < piece.type->fields.size(); ++i) {
    if (only && *only != i) continue;
    const std::string name = (piece.name.empty() ? "" : piece.name + ".") + piece.type->names[i];
    auto wrong = wrong_piece(
        rule, {name, &piece.type->fields[i], &piece.expected->fields[i], &piece.actual->fields[i]});
    // A wrong length says more than the wrong numbers that come with it.
    if (wrong && !same_shape(*wrong->expected, *wrong->actual)) return wrong;
    if (!first) first = wrong;
  }
  return first;
}

std::string entry_name(const Piece& piece, std::size_t index) {
  const Value& value = *piece.actual;
  if (is_scalar(value.kind)) return piece.name;
  if (value.kind == Kind::Matrix) {
    return (piece.name.empty() ? "entry " : piece.name) + "(" + std::to_string(index % value.rows) + ", " +
           std::to_string(index / value.rows) + ")";
  }
  return piece.name.empty() ? "entry " + std::to_string(index)
                            : piece.name + "[" + std::to_string(index) + "]";
}

std::string is_not(const std::string& name, const Type& type, double actual, double expected) {
  int digits = 5;
  while (digits < 17 && show_number(actual, digits) == show_number(expected, digits)) ++digits;
  return (name.empty() ? "got " : name + " is ") + show_scalar(actual, type, digits) + ", expected " +
         show_scalar(expected, type, digits);
}

std::string subject(const Piece& piece) { return piece.name.empty() ? "the result" : piece.name; }

std::string describe_shape(const Piece& piece) {
  const bool matrix = piece.actual->kind == Kind::Matrix;
  return subject(piece) + (matrix ? " is " : " has ") + show_shape(*piece.actual) + ", expected " +
         (matrix ? show_shape(*piece.expected) : std::to_string(piece.expected->rows));
}

std::optional<std::string> describe_non_finite(const Piece& piece) {
  const std::vector<double>& numbers = piece.actual->numbers;
  const auto finite = [](double number) { return std::isfinite(number); };
  const auto first = std::ranges::find_if_not(numbers, finite);
  if (first == numbers.end() || is_scalar(piece.actual->kind)) return std::nullopt;
  const std::string start = entry_name(piece, first - numbers.begin()) + " is " + show_number(*first);
  const bool to_the_end = first + 1 != numbers.end() && std::none_of(first, numbers.end(), finite);
  return to_the_end ? start + ", and no later entry is finite" : start;
}

std::string describe_descent(const Rule& rule, const Piece& piece) {
  const std::vector<double>& actual = piece.actual->numbers;
  const std::vector<double>& expected = piece.expected->numbers;
  if (actual.empty() || expected.empty()) return describe_shape(piece);
  const Rule close{Comparison::Close, rule.relative, rule.absolute, {}, 0, 0, {}};
  if (distance(close, scalar_value(Kind::Real, expected.front()), scalar_value(Kind::Real, actual.front())) >
      1) {
    return is_not(entry_name(piece, 0), *piece.type, actual.front(), expected.front());
  }
  if (const std::optional<std::size_t> k = first_rise(actual)) {
    return entry_name(piece, *k) + " is above the entry before it by " +
           show_number(actual[*k] - actual[*k - 1], 3) + ", but it must never rise";
  }
  return is_not("the last entry of " + subject(piece), *piece.type, actual.back(), expected.back());
}

// The wrong pieces of the public cases, if all are finite numbers of the right shape.
std::vector<Piece> comparable_pieces(const KeyedCheck& keyed, const std::vector<Value>& results) {
  std::vector<Piece> pieces;
  for (std::size_t i = 0; i < keyed.public_count(); ++i) {
    const auto piece = wrong_piece(keyed.check.rule,
                                   {"", &keyed.check.function.result, &keyed.cases[i].expected, &results[i]});
    if (!piece) continue;
    const bool numeric = piece->type->kind == Kind::Real || !is_scalar(piece->type->kind);
    if (!numeric || !same_shape(*piece->expected, *piece->actual) || !is_finite(*piece->actual)) return {};
    pieces.push_back(*piece);
  }
  return pieces;
}

// The number that the expected piece must be multiplied by to give the actual one, if there is one.
std::optional<double> factor_of(const Piece& piece) {
  const std::vector<double>& expected = piece.expected->numbers;
  const std::vector<double>& actual = piece.actual->numbers;
  const double size = std::inner_product(expected.begin(), expected.end(), expected.begin(), 0.0);
  const double factor = std::inner_product(expected.begin(), expected.end(), actual.begin(), 0.0) / size;
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const bool fits =
        std::abs(actual[i] - (factor * expected[i])) <= 1e-7 * std::abs(factor) * std::sqrt(size);
    if (!fits) return std::nullopt;
  }
  return factor;
}

std::string describe_factor(const std::vector<Piece>& pieces) {
  std::vector<double> factors;
  for (const Piece& piece : pieces) {
    const std::optional<double> factor = factor_of(piece);
    if (!factor) return {};
    factors.push_back(*factor);
  }
  const auto all_near = [&](double value) {
    return std::ranges::all_of(factors,
                               [&](double x) { return std::abs(x - value) <= 1e-6 * std::abs(value); });
  };
  const bool has_vector =
      std::ranges::any_of(pieces, [](const Piece& p) { return p.actual->numbers.size() > 1; });
  if (all_near(0)) return "Your result is zero.";
  if (all_near(-1)) return "Your result has the right size but the wrong sign.";
  if (std::abs(factors[0] - 1) < 1e-4 || (pieces.size() == 1 && !has_vector)) return {};
  if (all_near(factors[0])) return "Your result is " + show_number(factors[0]) + " times the expected one.";
  return has_vector
             ? "Your result is a multiple of the expected one, by a factor that changes with the input."
             : "";
}

std::string describe_entries(const Rule& rule, const std::vector<Piece>& pieces) {
  bool only_first = true;
  bool only_last = true;
  bool all_but_first = true;
  bool long_enough = false;
  for (const Piece& piece : pieces) {
    if (piece.actual->cols != 1) return {};
    const std::vector<double> errors = entry_errors(rule, *piece.expected, *piece.actual);
    const auto wrong =
        static_cast<std::size_t>(std::ranges::count_if(errors, [](double e) { return e > 1; }));
    only_first = only_first && wrong == 1 && errors.front() > 1;
    only_last = only_last && wrong == 1 && errors.back() > 1;
    all_but_first = all_but_first && wrong + 1 == errors.size() && errors.front() <= 1;
    long_enough = long_enough || errors.size() > 2;
  }
  if (!long_enough) return {};
  if (only_first) return "Only entry 0 is wrong.";
  if (only_last) return "Only the last entry is wrong.";
  return all_but_first ? "Entry 0 is right, and all the others are wrong." : "";
}

}  // namespace

std::string describe_difference(const Check& check, const Value& expected, const Value& actual) {
  const std::optional<Piece> piece =
      wrong_piece(check.rule, {"", &check.function.result, &expected, &actual});
  if (!piece) return {};
  const bool descent = check.rule.comparison == Comparison::Descent;
  if (!descent && !same_shape(*piece->expected, *piece->actual)) return describe_shape(*piece);
  if (const std::optional<std::string> text = describe_non_finite(*piece)) return *text;
  if (descent) return describe_descent(check.rule, *piece);
  const std::vector<double> errors = entry_errors(check.rule, *piece->expected, *piece->actual);
  const std::size_t k = std::ranges::find_if(errors, [](double error) { return error > 1; }) - errors.begin();
  return is_not(entry_name(*piece, k), *piece->type, piece->actual->numbers[k], piece->expected->numbers[k]);
}

std::string describe_pattern(const KeyedCheck& keyed, const std::vector<Value>& results) {
  if (keyed.check.rule.comparison == Comparison::Descent) return {};
  const std::vector<Piece> pieces = comparable_pieces(keyed, results);
  if (pieces.empty()) return {};
  const std::string factor = describe_factor(pieces);
  return factor.empty() ? describe_entries(keyed.check.rule, pieces) : factor;
}

}  // namespace ridgeline
