// Turns a compiler's output into the one error that a student should look at first.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/outputs.hpp"
#include "support/files.hpp"

namespace ridgeline {

inline constexpr const char* kCannotBeIncluded = " is not among the files that your code can include.";

struct Diagnostic {
  std::string message;
  std::optional<Location> location;  // in one of the submission's files

  static auto members(auto& self) { return std::tie(self.message, self.location); }
};

// g++'s first error, at the line of `files` that led to it, with that line quoted and no template trace.
Diagnostic first_error(std::string_view output, const Files& files);

// Eigen's and the standard library's types as students write them, and the rest without its template
// arguments.
std::string simplify_types(std::string text);

}  // namespace ridgeline
