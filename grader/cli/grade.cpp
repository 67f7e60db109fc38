#include <iostream>

#include "cli/commands.hpp"
#include "gradebook/grading.hpp"
#include "gradebook/results_folder.hpp"
#include "intake/class_list.hpp"
#include "judge/text.hpp"
#include "key/make_key.hpp"
#include "report/class_report.hpp"
#include "report/progress.hpp"
#include "support/errors.hpp"
#include "support/parallel.hpp"

namespace ridgeline {
namespace {

void grade_all(const Grader& grader, const std::vector<HandIn>& hand_ins, const ResultsFolder& folder,
               unsigned jobs) {
  Progress progress("Grading", hand_ins.size());
  const auto jobs_each = static_cast<unsigned>(std::max<std::size_t>(1, jobs / hand_ins.size()));
  parallel_for(hand_ins.size(), jobs, [&](std::size_t i) {
    if (const auto result = grader.regrade(hand_ins[i], folder.load(hand_ins[i].student), jobs_each))
      folder.store(result->result);
    progress.advance();
  });
}

}  // namespace

int run_grade(const GradeOptions& options) {
  if (options.seed && options.seed->empty())
    throw InputError("--seed is empty. Give it some text, or leave it out.");
  const Assignment assignment = load_assignment(options.assignment);
  Workshop workshop;
  const std::vector<HandIn> hand_ins =
      list_class(options.submissions, assignment, workshop.scratch(), options.out);
  std::error_code absent;
  if (fs::equivalent(options.submissions, options.out, absent)) {
    throw InputError("--out is the submissions' own folder. Give the results a folder of their own.");
  }
  const ResultsFolder folder(options.out, assignment.name, options.seed);
  std::vector<fs::path> secrets = assignment.secrets;
  secrets.insert(secrets.end(), {options.submissions, options.out, prebuilt_cache_folder() / "entries"});
  require_boundary(workshop.sandbox.confinement(), secrets);

  Engine engine(workshop, assignment);
  const Key key = [&] {
    const Progress progress("Making the key", 0);
    return make_key(engine, folder.seed(), options.jobs);
  }();
  grade_all(Grader(engine, key), hand_ins, folder, options.jobs);

  ClassReport report(assignment.checks);
  for (const std::string& student : folder.students()) {
    if (const std::optional<Result> result = folder.load(student)) report.add(*result);
  }
  const fs::path sheet = folder.path() / "grades.csv";
  write_file(sheet, report.csv());
  std::cout << report.summary() << "The grades are in " << printable(sheet.string()) << ".\n";
  return report.has_grader_error() ? kGraderFault : kDone;
}

}  // namespace ridgeline
