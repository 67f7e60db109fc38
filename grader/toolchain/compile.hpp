#pragma once

#include <cstdint>
#include <string>

#include "sandbox/sandbox.hpp"
#include "support/files.hpp"
#include "toolchain/toolchain.hpp"
#include "toolchain/unit.hpp"

namespace ridgeline {

inline constexpr int kCompileSeconds = 240;

// With no clang, each of these is plain g++.
enum class Compiler : std::uint8_t {
  Fastest,     // the warm header, and g++ if that fails
  WithLines,   // the same code, and its line numbers, which take a quarter longer
  Optimising,  // with lines, at -O2
  FastOnly,    // with lines and no second opinion, for code that is nobody's work
  PlainGcc,
};

// `file` and those of `files` that it could include. A compiler is shown no others, so these decide its
// result.
Files files_reachable_from(const std::string& file, const Files& files);

// A fault of the code is the unit's `error`; a fault of the machine is a GraderError.
Unit compile_unit(const std::string& file, const Files& files, Compiler compiler, const Toolchain& tools,
                  Sandbox& sandbox, const fs::path& scratch);

}  // namespace ridgeline
