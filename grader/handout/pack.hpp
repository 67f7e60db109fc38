// An assignment and its key in one file, for grading where the course is not: on a platform, or on a
// cluster's nodes. It holds the hidden cases, but no solution, cases' source or mistakes' edits.
#pragma once

#include <string>

#include "judge/key.hpp"
#include "spec/assignment.hpp"

namespace ridgeline {

inline constexpr const char* kPackFile = "assignment.pack";

struct Pack {
  Assignment assignment;
  Key public_key;
  Key key;
};

std::string pack_bytes(const Assignment& assignment, const Key& public_key, const Key& key);

// Throws InputError. The file itself is the assignment's secret.
Pack read_pack(const fs::path& path);

}  // namespace ridgeline
