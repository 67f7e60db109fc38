// Collects the C++ files of a hand-in from its folders and archives, within the limits.
#pragma once

#include <string>
#include <vector>

#include "intake/hand_in.hpp"
#include "support/files.hpp"

namespace ridgeline {

// By their paths in the hand-in. Archives inside it are opened only while one of `wanted` is still missing,
// so a zip of last week's work beside the sources does no harm. Throws Unreadable.
Files gather_code(const HandIn& hand_in, const std::vector<std::string>& wanted);

// Whether a file of this name could matter to a grade.
bool is_worth_keeping(std::string_view path);

}  // namespace ridgeline
