// The files of a students' repository, and the way back from them to the assignment.
#pragma once

#include <optional>

#include "handout/briefing.hpp"
#include "judge/key.hpp"
#include "spec/assignment.hpp"
#include "support/files.hpp"

namespace ridgeline {

inline constexpr const char* kStudentFolder = "src";

// `key` holds the public cases alone.
Briefing briefing_of(const Assignment& assignment, const Key& key);
Assignment assignment_of(const Briefing& briefing);

// By their paths in the repository.
Files handout_files(const Assignment& assignment, const Key& key);

// As much of an assignment as checking on the public cases takes: no reference, cases or mistakes' edits.
struct Handout {
  fs::path folder;
  Assignment assignment;
  Key key;
};

// The handout in this folder, if there is one. Throws InputError if it is damaged.
std::optional<Handout> read_handout(const fs::path& folder);

// The same for the nearest handout that is or holds `path`.
std::optional<Handout> handout_around(const fs::path& path);

}  // namespace ridgeline
