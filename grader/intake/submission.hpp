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

  static auto members(auto& self) { return std::tie(self.sources, self.paths, self.notes); }
};

// A folder, an archive or a single file that is one student's work.
HandIn hand_in_at(const fs::path& path);

// Throws Unreadable.
Submission read_submission(const HandIn& hand_in, const Assignment& assignment);

// A hand-in that has been opened, and no longer depends on any file.
struct Work {
  std::string student;
  Identity identity;
  Submission submission;
  std::string problem;  // why it is unreadable

  static auto members(auto& self) {
    return std::tie(self.student, self.identity, self.submission, self.problem);
  }
};

Work open_hand_in(const HandIn& hand_in, const Assignment& assignment);

}  // namespace ridgeline
