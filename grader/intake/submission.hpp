// A hand-in as the engine wants it: one flat set of files, under the names that the assignment expects.
#pragma once

#include <string>
#include <vector>

#include "intake/hand_in.hpp"
#include "spec/assignment.hpp"
#include "support/files.hpp"

namespace ridgeline {

struct Submission {
  Files sources;                             // empty if nothing was handed in
  std::map<std::string, std::string> paths;  // where each of them lay in the hand-in
  std::vector<std::string> notes;            // what was renamed or passed over
};

// Throws Unreadable.
Submission read_submission(const HandIn& hand_in, const Assignment& assignment);

}  // namespace ridgeline
