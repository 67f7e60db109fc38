#pragma once

#include <string>

#include "sandbox/sandbox.hpp"
#include "support/files.hpp"
#include "toolchain/toolchain.hpp"
#include "toolchain/unit.hpp"

namespace ridgeline {

inline constexpr int kCompileSeconds = 240;

// `file` and those of `files` that it could include. A compiler is shown no others, so these decide its
// result.
Files files_reachable_from(const std::string& file, const Files& files);

// Tries the warm header, then plain g++. A fault of the code is the unit's `error`; a fault of the machine is
// a GraderError.
Unit compile_unit(const std::string& file, const Files& files, const Toolchain& tools, Sandbox& sandbox,
                  const fs::path& scratch);

}  // namespace ridgeline
