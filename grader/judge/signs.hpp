// Mistakes that show by a sign of their own, whatever the assignment, and need no outputs to be matched with.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "judge/key.hpp"
#include "judge/outputs.hpp"
#include "judge/result.hpp"

namespace ridgeline {

// The ids of all such mistakes.
std::vector<std::string_view> sign_ids();

// The one that a run which lost points shows, if any.
std::optional<NamedMistake> sign_of(const KeyedCheck& keyed, const Run& run, bool mentions_float);

// Whether source code uses single precision anywhere.
bool mentions_float(std::string_view source);

}  // namespace ridgeline
