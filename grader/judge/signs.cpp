#include "judge/signs.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <cmath>
#include <limits>

#include "judge/compare.hpp"
#include "judge/faults.hpp"

namespace ridgeline {
namespace {

struct Sign {
  std::string_view id;
  std::string_view hint;
};

constexpr Sign kIndex{
    "index-out-of-range",
    "An index is out of range. With n entries the indices run from 0 to n − 1, and a matrix or "
    "vector has no entries until it is given a size."};
constexpr Sign kNoReturn{"no-return",
                         "A function reached its end without a return statement. Every path through it must "
                         "return a value."};
constexpr Sign kUninitialised{
    "uninitialised",
    "The result comes from an uninitialised value. A new Eigen matrix or vector, like a "
    "plain double, does not start at zero: set every entry before you use it."};
constexpr Sign kFloat{
    "float",
    "The result is right to only a few digits, as happens with float. Use double everywhere, "
    "in variables, matrices and constants."};
constexpr Sign kNoExactZeros{
    "no-exact-zeros",
    "Entries that should be exactly zero are only small. A step that shrinks them never "
    "quite gets there: the method itself has to set them to zero."};

// The prelude fills new matrices, and clang new variables, with NaNs that no calculation produces.
bool was_never_set(double number) {
  constexpr std::uint64_t kPayload = (std::uint64_t{1} << 51U) - 1;
  return std::isnan(number) && (std::bit_cast<std::uint64_t>(number) & kPayload) != 0;
}

bool fits_a_float(double number) {
  return std::abs(number) <= std::numeric_limits<float>::max() && static_cast<float>(number) == number;
}

bool all_within(const KeyedCheck& keyed, const Run& run, double relative) {
  Rule loose = keyed.check.rule;
  if (loose.comparison == Comparison::SameZeros) loose.comparison = Comparison::Close;
  loose.relative = std::max(loose.relative, relative);
  for (std::size_t i = 0; i < keyed.cases.size(); ++i) {
    if (distance(loose, keyed.cases[i].expected, run.values[i]) > 1) return false;
  }
  return true;
}

bool misses_a_zero(const KeyedCheck& keyed, const Run& run) {
  for (std::size_t i = 0; i < keyed.cases.size(); ++i) {
    const std::vector<double> expected =
        all_numbers(compared_part(keyed.check.rule, keyed.cases[i].expected));
    const std::vector<double> actual = all_numbers(compared_part(keyed.check.rule, run.values[i]));
    for (std::size_t k = 0; k < std::min(expected.size(), actual.size()); ++k) {
      if (expected[k] == 0 && actual[k] != 0) return true;
    }
  }
  return false;
}

// With every expected zero met or missed by a hair, and all else nearly right.
bool only_zeros_are_inexact(const KeyedCheck& keyed, const Run& run) {
  if (keyed.check.rule.comparison != Comparison::SameZeros || !misses_a_zero(keyed, run)) return false;
  KeyedCheck sized{keyed.check, {}, {}};
  Run sized_run;
  for (std::size_t i = 0; i < keyed.cases.size(); ++i) {
    const std::vector<double> expected =
        all_numbers(compared_part(keyed.check.rule, keyed.cases[i].expected));
    // A result of all zeros has no size for "nearly" to be relative to.
    if (std::ranges::all_of(expected, [](double number) { return number == 0; })) continue;
    sized.cases.push_back(keyed.cases[i]);
    sized_run.values.push_back(run.values[i]);
  }
  return misses_a_zero(sized, sized_run) && all_within(sized, sized_run, 1e-2);
}

std::optional<Sign> find_sign(const KeyedCheck& keyed, const Run& run, bool mentions_float) {
  if (run.fault) {
    if (is_index_error(*run.fault)) return kIndex;
    return is_missing_return(*run.fault) ? std::optional(kNoReturn) : std::nullopt;
  }
  bool all_fit_floats = true;
  for (const Value& value : run.values) {
    const std::vector<double> numbers = all_numbers(compared_part(keyed.check.rule, value));
    if (std::ranges::any_of(numbers, was_never_set)) return kUninitialised;
    all_fit_floats = all_fit_floats && std::ranges::all_of(numbers, fits_a_float);
  }
  if (only_zeros_are_inexact(keyed, run)) return kNoExactZeros;
  if ((all_fit_floats || mentions_float) && all_within(keyed, run, 1e-3)) return kFloat;
  return std::nullopt;
}

}  // namespace

std::vector<std::string_view> sign_ids() {
  return {kIndex.id, kNoReturn.id, kUninitialised.id, kFloat.id, kNoExactZeros.id};
}

std::optional<NamedMistake> sign_of(const KeyedCheck& keyed, const Run& run, bool mentions_float) {
  const std::optional<Sign> sign = find_sign(keyed, run, mentions_float);
  if (!sign) return std::nullopt;
  return NamedMistake{std::string(sign->id), std::string(sign->hint)};
}

bool mentions_float(std::string_view source) {
  constexpr std::array<std::string_view, 10> kWords{
      "float", "MatrixXf", "VectorXf", "RowVectorXf", "ArrayXf", "ArrayXXf", "sqrtf", "powf", "expf", "logf"};
  const auto in_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '.'; };
  while (!source.empty()) {
    const std::string_view word(source.begin(), std::ranges::find_if_not(source, in_word));
    const bool literal = word.ends_with('f') && std::isdigit(static_cast<unsigned char>(word.front())) != 0 &&
                         word.find('.') != std::string_view::npos;
    if (literal || std::ranges::find(kWords, word) != kWords.end()) return true;
    const std::size_t skip = source.starts_with("//")   ? source.find('\n')
                             : source.starts_with("/*") ? source.find("*/")
                                                        : std::max<std::size_t>(word.size(), 1);
    source.remove_prefix(std::min(skip, source.size()));
  }
  return false;
}

}  // namespace ridgeline
