// The file boundary: a Landlock allow-list of paths.
#pragma once

#include "sandbox/command.hpp"

namespace ridgeline {

// The kernel's, or 0. RIDGELINE_LANDLOCK_ABI lowers it, to try what an older kernel would do.
int landlock_abi();

// From here on, this process and its children can open only what the command lists.
void restrict_paths(const Command& command, int abi);

}  // namespace ridgeline
