#include "values/value.hpp"

#include <algorithm>
#include <cmath>

namespace ridgeline {

bool conforms(const Value& value, const Type& type) {
  if (value.kind != type.kind || value.fields.size() != type.fields.size()) return false;
  if (value.numbers.size() != std::uint64_t{value.rows} * value.cols) return false;
  if (is_scalar(type.kind)) return value.numbers.size() == 1;
  if (type.kind == Kind::Matrix) return true;
  if (type.kind != Kind::Record) return value.cols == 1;
  return value.numbers.empty() &&
         std::equal(value.fields.begin(), value.fields.end(), type.fields.begin(), conforms);
}

std::vector<double> all_numbers(const Value& value) {
  std::vector<double> numbers = value.numbers;
  for (const Value& field : value.fields) {
    const std::vector<double> inner = all_numbers(field);
    numbers.insert(numbers.end(), inner.begin(), inner.end());
  }
  return numbers;
}

bool is_finite(const Value& value) {
  return std::ranges::all_of(value.numbers, [](double x) { return std::isfinite(x); }) &&
         std::ranges::all_of(value.fields, is_finite);
}

}  // namespace ridgeline
