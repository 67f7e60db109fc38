// Says in words how a wrong result differs from the right one.
#pragma once

#include <string>
#include <vector>

#include "judge/key.hpp"

namespace ridgeline {

// The first thing that is wrong with the result of one case: "history[0] is 0.4121, expected 0.5873".
std::string describe_difference(const Check& check, const Value& expected, const Value& actual);

// What the wrong results of all the public cases have in common, such as a constant factor. May be empty.
std::string describe_pattern(const KeyedCheck& keyed, const std::vector<Value>& results);

}  // namespace ridgeline
