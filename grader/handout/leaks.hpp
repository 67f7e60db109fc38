// The last look at a handout or a package before it is written. Each function throws InputError.
#pragma once

#include "engine/engine.hpp"
#include "handout/briefing.hpp"
#include "spec/assignment.hpp"
#include "support/files.hpp"

namespace ridgeline {

// However it is worded, a starter that earns points holds part of a solution.
void require_unsolved_starter(Engine& engine, const Key& key);

// No file may hold the body of a function of the reference, an accepted style or a mistake, or the cases'
// source. `holder` is "handout" or "package".
void require_no_solution(const Assignment& assignment, const std::vector<SourceFile>& files,
                         std::string_view holder);

// Nor may a handout hold a hidden case or a path of this machine, or its folder the assignment's secrets.
void require_no_leak(const Assignment& assignment, const Files& files, const fs::path& folder);

}  // namespace ridgeline
