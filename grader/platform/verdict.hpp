// One submission, graded inside a platform's container.
#pragma once

#include <string>

#include "gradebook/grading.hpp"
#include "handout/pack.hpp"
#include "judge/result.hpp"

namespace ridgeline {

struct Verdict {
  Result result;
  Result in_public;  // as `check` would give it: it tells nothing of the hidden cases
};

// `submission` is a folder or an archive. Student code is kept from it, the pack and `results`.
// Throws GraderError for a fault of the grader or the machine.
Grading grade_from_pack(const Pack& pack, const fs::path& submission, const fs::path& results);

Verdict verdict_of(const Pack& pack, Grading grading);

// Throws GraderError unless the starter builds, runs confined, and is found to be not written yet.
void try_starter(const Pack& pack);

// What a student reads when there is no score to give.
std::string why_not_graded(const Result& result);

// What went wrong in a check, and its hints.
std::string feedback_on(const CheckResult& check);

}  // namespace ridgeline
