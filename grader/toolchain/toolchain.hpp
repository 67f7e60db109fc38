// The compilers and tools that were found when Ridgeline was built.
#pragma once

#include <string>
#include <vector>

#include "sandbox/command.hpp"
#include "support/files.hpp"

namespace ridgeline {

struct Toolchain {
  using List = std::vector<std::string>;

  std::string gcc;
  std::string clang;  // empty if there is no fast path
  std::string linker;
  std::string readelf;
  std::string addr2line;
  std::string demangler;
  std::string eigen;  // its version and folder
  List gcc_flags;
  List clang_flags;
  List link_before;
  List link_after;
  List tool_paths;     // what the tools may read
  List runtime_paths;  // what a running program may read
  fs::path runner;
  fs::path warm_header;
  fs::path warm_library;  // empty if it was not built
  Files prelude;          // the headers that come before every source file
  std::string identity;   // changes whenever the same source could give another library

  std::uint32_t heap_mb = 0;  // what a small machine can spare for one compiler, or 0
  // On such a machine, the headers that send g++ to the warm library for products and decompositions. With
  // plain Eigen it needs over 1 GB for an SVD, and with these 370 MB.
  Files shortcuts;

  // A confined command for one of these tools.
  Command command(List arguments, const fs::path& folder) const;
};

// RIDGELINE_COMPILER=g++ turns the fast path off, and RIDGELINE_COMPILER_MB gives `heap_mb`.
Toolchain load_toolchain();

// One of Ridgeline's own headers, such as "runner/convert.hpp".
std::string toolkit_header(const std::string& name);

}  // namespace ridgeline
