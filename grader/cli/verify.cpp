#include "key/verify.hpp"

#include <algorithm>
#include <iostream>

#include "authoring/mutation.hpp"
#include "cli/commands.hpp"
#include "judge/text.hpp"
#include "report/progress.hpp"
#include "report/verification_report.hpp"

namespace ridgeline {

int run_verify(const VerifyOptions& options) {
  const Assignment assignment = load_assignment(options.assignment);
  Workshop workshop;
  Engine engine(workshop, assignment);
  if (options.mutate) {
    const std::vector<Mutant> mutants = try_mutants(engine, options.seeds, options.jobs);
    std::cout << printable(mutation_report(mutants, assignment, options.seeds));
    return std::ranges::count(mutants, Fate::KeepsFullMarks, &Mutant::fate) == 0 ? kDone : kChecksFailed;
  }
  const Verification verification = [&] {
    Progress progress("Verifying", options.seeds + 1);
    return verify(engine, options.seeds, options.jobs, [&] { progress.advance(); });
  }();
  std::cout << printable(verification_report(verification, assignment.name, options.seeds));
  return verification.problems.empty() ? kDone : kChecksFailed;
}

}  // namespace ridgeline
