// Brings a results folder up to date, one student at a time.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "gradebook/adjustments.hpp"
#include "gradebook/grading.hpp"
#include "gradebook/results_folder.hpp"

namespace ridgeline {

// Safe across threads. All that it is given must outlive it.
class ClassRun {
 public:
  ClassRun(Engine& engine, const Key& key, const ResultsFolder& folder, const Adjustments& adjustments);

  bool is_up_to_date(const std::optional<Result>& stored, const Result& outline) const;

  struct Tally {
    std::string moves;   // a line for each score that moved
    std::string faults;  // a line for each student whom the grader failed
  };

  // Grades work(0) … work(count - 1), unless their results are up to date. Calls `after_each` from any
  // thread.
  Tally update(std::size_t count, const std::function<Work(std::size_t)>& work, unsigned jobs,
               const std::function<void()>& after_each) const;

 private:
  Tally update(Work work, unsigned jobs) const;

  const Assignment& assignment_;
  Sandbox& sandbox_;
  const Key& key_;
  const ResultsFolder& folder_;
  const Adjustments& adjustments_;
  Scheme scheme_;
  Grader grader_;
};

}  // namespace ridgeline
