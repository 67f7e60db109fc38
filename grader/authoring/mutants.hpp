// Small automatic edits to a solution: a sign, a constant, an operator, a loop bound.
#pragma once

#include <string>
#include <vector>

#include "spec/assignment.hpp"

namespace ridgeline {

// In the order of the text. They go by tokens, so some will not compile.
std::vector<Edit> mutants_of(const std::string& file, const std::string& text);

// Of the reference's own files and what they include, but not of the header or of shared source files.
std::vector<Edit> mutants_of(const Assignment& assignment);

}  // namespace ridgeline
