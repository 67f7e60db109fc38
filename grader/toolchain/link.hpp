#pragma once

#include "sandbox/sandbox.hpp"
#include "toolchain/toolchain.hpp"
#include "toolchain/unit.hpp"

namespace ridgeline {

inline constexpr const char* kObjectFile = ".unit.o";

// Links the folder's kObjectFile, and fills in the unit's library and symbols if that succeeds.
Outcome link_unit(const Toolchain& tools, Sandbox& sandbox, const fs::path& folder, Unit& unit);

}  // namespace ridgeline
