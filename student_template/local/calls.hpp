// Runs a check's cases in a process of their own.
#pragma once

#include "judge/outputs.hpp"
#include "local/project.hpp"

namespace ridgeline {

Run run_check(const Project& project, const Build& build, const KeyedCheck& keyed);

// What run_check last gave for this build, perhaps in another process. It is run now if it never was.
Run earlier_run(const Project& project, const Build& build, const KeyedCheck& keyed);

}  // namespace ridgeline
