#include "platform/verdict.hpp"

#include "handout/briefing.hpp"
#include "judge/judge.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

// A container's share of a large machine is not the machine's number of cores, and its memory is small.
constexpr unsigned kJobs = 1;

Grading grade(const Pack& pack, const Work& work, std::vector<fs::path> secrets) {
  Workshop workshop;
  secrets.insert(secrets.end(), pack.assignment.secrets.begin(), pack.assignment.secrets.end());
  require_boundary(workshop.sandbox.confinement(), secrets);
  Engine engine(workshop, pack.assignment);
  return Grader(engine, pack.key).grade(work, kJobs);
}

}  // namespace

Grading grade_from_pack(const Pack& pack, const fs::path& submission, const fs::path& results) {
  if (!fs::exists(submission)) throw GraderError(fmt::format("there is no {}", submission.string()));
  Grading grading = grade(pack, open_hand_in(hand_in_at(submission), pack.assignment), {submission, results});
  if (grading.result.status == Status::GraderError) throw GraderError(grading.result.message);
  return grading;
}

Verdict verdict_of(const Pack& pack, Grading grading) {
  auto& [result, outputs] = grading;
  if (result.status != Status::Graded) return {result, result};
  for (std::size_t c = 0; c < outputs.runs.size(); ++c)
    outputs.runs[c] = public_part(pack.key.checks[c], std::move(outputs.runs[c]));
  Result in_public = judge(pack.public_key, outputs);
  in_public.notes = result.notes;
  note_hidden_points(pack.public_key, in_public);
  return {std::move(result), std::move(in_public)};
}

void try_starter(const Pack& pack) {
  const Result result = grade(pack, {"starter", {}, {pack.assignment.starter, {}, {}}, ""}, {}).result;
  if (result.status != Status::Graded) throw GraderError(result.message);
  for (std::size_t c = 0; c < result.checks.size(); ++c) {
    const CheckResult& check = result.checks[c];
    if (check.status == CheckStatus::NotWritten || pack.key.checks[c].check.withdrawn) continue;
    throw GraderError(fmt::format("the starter is '{}' in the check '{}': {}", name_of(check.status),
                                  check.id, check.message));
  }
}

std::string why_not_graded(const Result& result) {
  if (result.status == Status::GraderError)
    return "The grader failed, which is not your fault. Tell the course's staff: " + result.message;
  return "Your hand-in was not graded: " + result.message + "\nMend it, and hand it in again.";
}

std::string feedback_on(const CheckResult& check) {
  std::vector<std::string> parts;
  if (!check.message.empty()) parts.push_back(check.message);
  for (const NamedMistake& mistake : check.mistakes) {
    if (check.status != CheckStatus::Carried) parts.push_back(mistake.hint);
  }
  if (!check.printed.empty()) parts.push_back("Your code printed:\n" + check.printed);
  return joined(parts, "\n\n");
}

}  // namespace ridgeline
