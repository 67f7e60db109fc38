// A file of mistakes: each a hint, and the edits that turn the reference into that mistake.
#pragma once

#include "spec/assignment.hpp"
#include "spec/yaml.hpp"

namespace ridgeline {

// Adds to the assignment, whose checks and reference must have been read.
void read_mistakes(const Setting& list, Assignment& assignment);

}  // namespace ridgeline
