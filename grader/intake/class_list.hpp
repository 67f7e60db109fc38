// Finds the hand-ins in a class's folder or archive.
#pragma once

#include <vector>

#include "intake/hand_in.hpp"
#include "spec/assignment.hpp"
#include "support/files.hpp"

namespace ridgeline {

// One for each entry, in order of student. An archive is unpacked under `scratch`. The results folder is
// passed over if it lies among the entries. Throws InputError.
std::vector<HandIn> list_class(const fs::path& submissions, const Assignment& assignment,
                               const fs::path& scratch, const fs::path& results);

}  // namespace ridgeline
