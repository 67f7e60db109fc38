#include "gradebook/grading.hpp"

#include "intake/limits.hpp"
#include "judge/judge.hpp"
#include "judge/text.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/home.hpp"

namespace ridgeline {

Grader::Grader(Engine& engine, const Key& key)
    : engine_(engine),
      trial_(key),
      confinement_(describe(engine.workshop().sandbox.confinement())),
      grader_hash_(hash_of(program_stamp(), engine.workshop().tools.identity)) {}

Grading Grader::unscored(const HandIn& hand_in, Status status, const std::string& message) const {
  Result result;
  result.student = hand_in.student;
  result.assignment = engine_.assignment().name;
  result.status = status;
  result.message = printable(message, 1000);
  return {result, {}, {}};
}

std::optional<Grading> Grader::regrade(const HandIn& hand_in, const std::optional<Result>& earlier,
                                       unsigned jobs) const try {
  const Assignment& assignment = engine_.assignment();
  Submission submission = read_submission(hand_in, assignment);
  if (submission.sources.empty())
    return unscored(hand_in, Status::NoSubmission, "no C++ source file was handed in");

  const std::string sources_hash = hash_files(submission.sources);
  if (earlier && earlier->sources_hash == sources_hash && earlier->assignment_hash == assignment.hash &&
      earlier->grader_hash == grader_hash_) {
    return std::nullopt;
  }
  Outputs outputs;
  try {
    outputs = engine_.run(submission.sources, trial_, jobs);
  } catch (const InputError&) {
    throw;
  } catch (const std::runtime_error& error) {
    // The sources are kept, so that a later run can grade them.
    return Grading{unscored(hand_in, Status::GraderError, error.what()).result, std::move(submission), {}};
  }
  Result result = judge(trial_.key, outputs);
  result.student = hand_in.student;
  result.notes = submission.notes;
  result.confinement = confinement_;
  result.assignment_hash = assignment.hash;
  result.sources_hash = sources_hash;
  result.grader_hash = grader_hash_;
  return Grading{std::move(result), std::move(submission), std::move(outputs)};
} catch (const Unreadable& problem) {
  return unscored(hand_in, Status::Unreadable, problem.what());
}

}  // namespace ridgeline
