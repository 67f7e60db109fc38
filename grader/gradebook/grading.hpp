// Takes one hand-in all the way to its result.
#pragma once

#include <optional>
#include <string>

#include "engine/engine.hpp"
#include "intake/hand_in.hpp"
#include "intake/submission.hpp"
#include "judge/key.hpp"
#include "judge/result.hpp"

namespace ridgeline {

// A result, with what it was made from. The outputs are empty unless it has a score.
struct Grading {
  Result result;
  Submission submission;
  Outputs outputs;  // of the hidden cases too
};

class Grader {
 public:
  // The key must outlive the grader.
  Grader(Engine& engine, const Key& key);

  // A fault of the machine gives Status::GraderError. Safe across threads.
  Grading grade(const HandIn& hand_in, unsigned jobs) const {
    return regrade(hand_in, std::nullopt, jobs).value();
  }

  // The same, but nothing if `earlier` still holds: the sources, the assignment and the grader are as they
  // were.
  std::optional<Grading> regrade(const HandIn& hand_in, const std::optional<Result>& earlier,
                                 unsigned jobs) const;

 private:
  Grading unscored(const HandIn& hand_in, Status status, const std::string& message) const;

  Engine& engine_;
  Trial trial_;
  std::string confinement_;
  std::string grader_hash_;
};

}  // namespace ridgeline
