#pragma once

#include <string>
#include <string_view>

namespace ridgeline {

// A cell that a spreadsheet shows as this text, and never runs as a formula.
std::string text_cell(std::string_view text);

}  // namespace ridgeline
