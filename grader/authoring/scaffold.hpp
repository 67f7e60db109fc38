// The files that `new` writes.
#pragma once

#include <string>

#include "spec/assignment.hpp"

namespace ridgeline {

// The small one in authoring/template, named after its folder.
Files new_assignment(const std::string& folder_name);

// All that the assignment is made of, in one folder that needs no other.
Files copy_of(const Assignment& assignment);

}  // namespace ridgeline
