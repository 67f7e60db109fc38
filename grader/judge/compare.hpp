// How far one result is from another, under a check's rule.
#pragma once

#include <optional>
#include <vector>

#include "judge/key.hpp"

namespace ridgeline {

// The whole result, or the one field that the rule looks at.
const Value& compared_part(const Rule& rule, const Value& result);

bool same_shape(const Value& a, const Value& b);

// The error of each entry in units of the tolerance, for two values of one shape that are not records. It is
// infinite where only one of the two is finite.
std::vector<double> entry_errors(const Rule& rule, const Value& expected, const Value& actual);

// The first entry that is above the one before it by more than rounding.
std::optional<std::size_t> first_rise(const std::vector<double>& history);

// The largest error in units of the tolerance, so that up to 1 passes. A wrong shape is infinitely far.
double distance(const Rule& rule, const Value& expected, const Value& actual);

// Whether a result is the one that a mistake gives, on a case whose right result is `expected`.
bool resembles(const Rule& rule, const Value& expected, const Value& mistaken, const Value& actual);

// For Comparison::HeldOut: the geometric mean, over the public or the hidden cases, of the results' error
// divided by the reference's. It is 0 if there are no such cases.
double error_ratio(const KeyedCheck& keyed, const std::vector<Value>& results, bool hidden);

// The share of a check's points, from 0 to 1, that these results earn. There is one for each case.
double credit(const KeyedCheck& keyed, const std::vector<Value>& results);

}  // namespace ridgeline
