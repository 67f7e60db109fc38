// The last look at a handout before it is written.
#pragma once

#include "spec/assignment.hpp"
#include "support/files.hpp"

namespace ridgeline {

// Throws InputError if a file holds the body of a function of the reference, an accepted style or a mistake,
// the cases' source, a hidden case, or a path of this machine, or if `folder` holds the assignment's secrets.
void require_no_leak(const Assignment& assignment, const Files& files, const fs::path& folder);

}  // namespace ridgeline
