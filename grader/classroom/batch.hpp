// A run that is frozen into a folder, so that tasks on other machines need nothing else, and do the same
// whenever they start.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/class_run.hpp"
#include "intake/hand_in.hpp"

namespace ridgeline {

struct Batch {
  fs::path folder;
  unsigned tasks = 0;
  std::size_t size = 0;          // how many students they grade
  std::vector<Result> outlines;  // of the whole class, each with its history so far

  // How many students the tasks have got through.
  std::size_t done() const;
};

struct BatchOrder {
  const Assignment& assignment;
  const ResultsFolder& folder;
  const Adjustments& adjustments;
  std::string pack;
  std::vector<fs::path> secrets;
  std::optional<unsigned> tasks;
};

// Opens every hand-in, and shares among the tasks those whose results are not up to date.
Batch freeze(const BatchOrder& order, const ClassRun& run, const std::vector<HandIn>& hand_ins,
             unsigned jobs);

// Tasks count from 1. Nothing if a later run has taken the batch's place.
std::optional<ClassRun::Tally> run_task(const fs::path& batch, unsigned task, unsigned jobs);

}  // namespace ridgeline
