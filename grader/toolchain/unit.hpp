// One source file, compiled and linked into a shared library of its own.
//
// A library for each file means that a broken file spoils nothing else, that each file calls its own helper
// when two share a name, that a student's main() is just another function, and that nothing large is linked.
#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "toolchain/diagnostics.hpp"

namespace ridgeline {

// Symbols are mangled, and leave out those of Eigen and the standard library.
struct Unit {
  std::string file;
  std::optional<Diagnostic> error;
  bool fast = false;  // built on the warm header
  bool lacks_lines = false;
  std::string library;
  std::vector<std::string> defined;
  std::vector<std::string> needed;

  static auto members(auto& self) {
    return std::tie(self.file, self.error, self.fast, self.lacks_lines, self.library, self.defined,
                    self.needed);
  }
};

}  // namespace ridgeline
