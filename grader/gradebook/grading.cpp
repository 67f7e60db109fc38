#include "gradebook/grading.hpp"

#include "judge/judge.hpp"
#include "judge/text.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/home.hpp"

namespace ridgeline {

Result unscored(const Work& work, const Assignment& assignment, Status status, const std::string& message) {
  Result result;
  result.student = work.student;
  result.identity = work.identity;
  result.assignment = assignment.name;
  result.status = status;
  result.message = printable(message, 1000);
  return result;
}

Result outline_of(const Work& work, const Assignment& assignment) {
  if (!work.problem.empty()) return unscored(work, assignment, Status::Unreadable, work.problem);
  if (work.submission.sources.empty())
    return unscored(work, assignment, Status::NoSubmission, "no C++ source file was handed in");
  Result result = unscored(work, assignment, Status::Graded, "");
  result.notes = work.submission.notes;
  result.assignment_hash = assignment.hash;
  result.sources_hash = hash_files(work.submission.sources);
  return result;
}

bool fills(const Result& result, const Result& outline) {
  return result.status == outline.status && result.sources_hash == outline.sources_hash &&
         result.assignment_hash == outline.assignment_hash;
}

Grader::Grader(Engine& engine, const Key& key)
    : engine_(engine),
      trial_(key),
      confinement_(describe(engine.workshop().sandbox.confinement())),
      grader_hash_(hash_of(program_stamp(), engine.workshop().tools.identity)) {}

Grading Grader::grade(const Work& work, unsigned jobs) const {
  Result result = outline_of(work, engine_.assignment());
  if (result.status != Status::Graded) return {std::move(result), {}};
  Outputs outputs;
  try {
    outputs = engine_.run(work.submission.sources, trial_, jobs);
  } catch (const InputError&) {
    throw;
  } catch (const std::runtime_error& error) {
    return {unscored(work, engine_.assignment(), Status::GraderError, error.what()), {}};
  }
  result.checks = judge(trial_.key, outputs).checks;
  result.confinement = confinement_;
  result.grader_hash = grader_hash_;
  return {std::move(result), std::move(outputs)};
}

bool Grader::would_repeat(const Result& result, const Result& outline) const {
  return fills(result, outline) && result.identity == outline.identity && result.message == outline.message &&
         (result.status != Status::Graded || result.grader_hash == grader_hash_);
}

}  // namespace ridgeline
