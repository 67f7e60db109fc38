#include <algorithm>
#include <iostream>

#include "cli/commands.hpp"
#include "gradebook/evidence.hpp"
#include "gradebook/grading.hpp"
#include "gradebook/results_folder.hpp"
#include "gradebook/standing.hpp"
#include "intake/class_list.hpp"
#include "judge/text.hpp"
#include "key/make_key.hpp"
#include "report/class_page.hpp"
#include "report/class_report.hpp"
#include "report/feedback_page.hpp"
#include "report/progress.hpp"
#include "support/errors.hpp"
#include "support/parallel.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

// A student from an earlier run who is not in this download is graded on the sources that were kept.
void add_earlier_students(std::vector<HandIn>& hand_ins, const ResultsFolder& folder, Roster& roster) {
  for (const HandIn& hand_in : hand_ins) roster[hand_in.student] = hand_in.identity.name;
  for (const Result& result : folder.load_all()) {
    if (!roster.emplace(result.student, result.identity.name).second) continue;
    HandIn& hand_in = hand_ins.emplace_back();
    hand_in.student = result.student;
    hand_in.identity = result.identity;
    const bool had_code = result.status == Status::Graded || result.status == Status::GraderError;
    if (had_code) hand_in.parts = {{"", folder.sources_folder(result.student)}};
    if (result.status == Status::Unreadable) hand_in.problem = result.message;
  }
}

void keep_only(const std::string& wanted, const Roster& roster, std::vector<HandIn>& hand_ins) {
  const StudentFinder finder(roster);
  const std::vector<std::string> found = finder.matches(wanted);
  if (found.size() != 1) throw InputError("--only: " + finder.complaint(wanted));
  std::erase_if(hand_ins, [&](const HandIn& hand_in) { return hand_in.student != found.front(); });
}

struct ClassRun {
  const Assignment& assignment;
  const Key& key;
  const Grader& grader;
  const ResultsFolder& folder;
  const Scheme& scheme;
  const Adjustments& adjustments;

  bool is_up_to_date(const Result& earlier, const HandIn& hand_in) const {
    Result today = earlier;
    apply_adjustments(today, adjustments, scheme);
    return today.standing == earlier.standing && earlier.identity == hand_in.identity &&
           fs::exists(folder.feedback_file(earlier.student));
  }

  // Returns a line on how the score moved, if it did.
  std::string update(const HandIn& hand_in, unsigned jobs) const {
    const std::optional<Result> earlier = folder.load(hand_in.student);
    std::optional<Grading> grading =
        grader.regrade(hand_in, earlier && is_up_to_date(*earlier, hand_in) ? earlier : std::nullopt, jobs);
    if (!grading) return "";
    Result& result = grading->result;
    result.identity = hand_in.identity;
    mark_wrong_answers(key, result, grading->outputs);
    const std::optional<EarlierScore> moved = supersede(earlier, result, adjustments, scheme);
    folder.store(
        result, {feedback_page(assignment, key, result, grading->outputs),
                 failed_hidden_cases(key, result, grading->outputs), std::move(grading->submission.sources)});
    if (!moved) return "";
    return fmt::format("  {}: {} → {}, as {}\n", who(result), show_score(moved->score),
                       show_score(result.standing.score), moved->why);
  }

  std::string update_all(const std::vector<HandIn>& hand_ins, unsigned jobs) const {
    Progress progress("Grading", hand_ins.size());
    const auto jobs_each = static_cast<unsigned>(std::max<std::size_t>(1, jobs / hand_ins.size()));
    std::vector<std::string> moves(hand_ins.size());
    parallel_for(hand_ins.size(), jobs, [&](std::size_t i) {
      moves[i] = update(hand_ins[i], jobs_each);
      progress.advance();
    });
    const std::string lines = joined(moves, "");
    return lines.empty() ? "" : "Scores that moved:\n" + lines + "\n";
  }
};

int write_reports(const ResultsFolder& folder, const Scheme& scheme, Adjustments adjustments) {
  std::vector<Result> stored = folder.load_all();
  // After --only, the hand-in of a group may not have been graded yet.
  const Roster graded = roster_of(stored);
  std::erase_if(adjustments, [&](const auto& entry) {
    return !entry.second.group_of.empty() && !graded.contains(entry.second.group_of);
  });
  const std::vector<Result> results = standings(std::move(stored), adjustments, scheme);
  write_file(folder.path() / "grades.csv", grades_csv(results, scheme));
  write_file(folder.path() / "index.html", class_page(results, scheme));
  std::cout << printable(fmt::format("{}The grades are in {}, and an overview in index.html beside it.\n",
                                     class_summary(results, scheme),
                                     (folder.path() / "grades.csv").string()));
  return std::ranges::count(results, Status::GraderError, &Result::status) > 0 ? kGraderFault : kDone;
}

}  // namespace

int run_grade(const GradeOptions& options) {
  if (options.seed && options.seed->empty())
    throw InputError("--seed is empty. Give it some text, or leave it out.");
  const Assignment assignment = load_assignment(options.assignment);
  Workshop workshop;
  std::vector<HandIn> hand_ins = list_class(options.submissions, assignment, workshop.scratch(), options.out);
  std::error_code absent;
  if (fs::equivalent(options.submissions, options.out, absent)) {
    throw InputError("--out is the submissions' own folder. Give the results a folder of their own.");
  }
  const ResultsFolder folder(options.out, assignment.name, options.seed);
  std::vector<fs::path> secrets = assignment.secrets;
  secrets.insert(secrets.end(), {options.submissions, options.out, prebuilt_cache_folder() / "entries"});
  require_boundary(workshop.sandbox.confinement(), secrets);

  Roster roster;
  add_earlier_students(hand_ins, folder, roster);
  const Scheme scheme = scheme_of(assignment);
  const Adjustments adjustments = read_adjustments(folder.adjustments_file(), scheme, roster);
  if (options.only) keep_only(*options.only, roster, hand_ins);

  Engine engine(workshop, assignment);
  const Key key = [&] {
    const Progress progress("Making the key", 0);
    return make_key(engine, folder.seed(), options.jobs);
  }();
  const bool was_complete = folder.is_complete();
  folder.begin_run();
  folder.store(assignment);
  const Grader grader(engine, key);
  std::cout << printable(
      ClassRun{assignment, key, grader, folder, scheme, adjustments}.update_all(hand_ins, options.jobs));
  // With --only, others in the download may still have no result.
  const auto has_result = [&](const auto& entry) { return folder.load(entry.first).has_value(); };
  if (!options.only || (was_complete && std::ranges::all_of(roster, has_result))) folder.end_run();
  return write_reports(folder, scheme, adjustments);
}

}  // namespace ridgeline
