// Which of a program's files define what, and what to say when none does.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/program.hpp"

namespace ridgeline {

// Nothing if the function can be called.
std::optional<Fault> why_unavailable(const Program& program, const Signature& function);

// The unit that defines an available function, and those that it uses. Others are not even loaded.
std::vector<std::size_t> units_needed_by(const Program& program, const Signature& function);

// For a symbol that the loader could not find.
Fault explain_undefined(const Program& program, const std::string& symbol);

}  // namespace ridgeline
