// Takes one student's work all the way to its result.
#pragma once

#include <string>

#include "engine/engine.hpp"
#include "intake/submission.hpp"
#include "judge/key.hpp"
#include "judge/result.hpp"

namespace ridgeline {

// A result, with what it was made from. The outputs are empty unless it has a score.
struct Grading {
  Result result;
  Outputs outputs;  // of the hidden cases too
};

Result unscored(const Work& work, const Assignment& assignment, Status status, const std::string& message);

// All of the work's result that is known before anything is built. It has no checks yet.
Result outline_of(const Work& work, const Assignment& assignment);

// Whether the result came from the same work and the same assignment, wherever it was graded.
bool fills(const Result& result, const Result& outline);

class Grader {
 public:
  // The key must outlive the grader.
  Grader(Engine& engine, const Key& key);

  // A fault of the machine gives Status::GraderError. Safe across threads.
  Grading grade(const Work& work, unsigned jobs) const;

  // Whether grading again would give this result.
  bool would_repeat(const Result& result, const Result& outline) const;

 private:
  Engine& engine_;
  Trial trial_;
  std::string confinement_;
  std::string grader_hash_;
};

}  // namespace ridgeline
