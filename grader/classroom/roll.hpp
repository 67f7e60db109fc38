// Who is in a class: everyone in the download, and everyone from an earlier run.
#pragma once

#include <string>
#include <vector>

#include "gradebook/adjustments.hpp"
#include "gradebook/results_folder.hpp"
#include "intake/hand_in.hpp"

namespace ridgeline {

// A student from an earlier run who is not in this download is graded on the sources that were kept.
Roster add_earlier_students(std::vector<HandIn>& hand_ins, const ResultsFolder& folder);

// Throws InputError unless `wanted` means exactly one student.
void keep_only(const std::string& wanted, const Roster& roster, std::vector<HandIn>& hand_ins);

struct Shard {
  unsigned index = 1;  // from 1
  unsigned count = 1;

  // By the id alone, so that machines agree whoever else is on their lists.
  bool holds(const std::string& student) const;
};

// "2/8". Throws InputError.
Shard parse_shard(const std::string& text);

}  // namespace ridgeline
