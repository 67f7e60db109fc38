#include "classroom/class_run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gradebook/evidence.hpp"
#include "gradebook/standing.hpp"
#include "report/class_report.hpp"
#include "report/feedback_page.hpp"
#include "support/parallel.hpp"

namespace ridgeline {

ClassRun::ClassRun(Engine& engine, const Key& key, const ResultsFolder& folder,
                   const Adjustments& adjustments)
    : assignment_(engine.assignment()),
      sandbox_(engine.workshop().sandbox),
      key_(key),
      folder_(folder),
      adjustments_(adjustments),
      scheme_(scheme_of(assignment_)),
      grader_(engine, key) {}

bool ClassRun::is_up_to_date(const std::optional<Result>& stored, const Result& outline) const {
  return stored && grader_.would_repeat(*stored, outline) &&
         standing_today(*stored, adjustments_, scheme_) == stored->standing &&
         fs::exists(folder_.feedback_file(stored->student));
}

ClassRun::Tally ClassRun::update(Work work, unsigned jobs) const {
  const std::optional<Result> earlier = folder_.load(work.student);
  if (is_up_to_date(earlier, outline_of(work, assignment_))) return {};
  auto [result, outputs] = grader_.grade(work, jobs);
  mark_wrong_answers(key_, result, outputs);
  supersede(earlier, result, adjustments_, scheme_);
  folder_.store(result, {feedback_page(assignment_, key_, result, outputs),
                         failed_hidden_cases(key_, result, outputs), std::move(work.submission.sources)});
  return {earlier ? move_since(*earlier, result) : "",
          result.status == Status::GraderError ? fmt::format("  {}: {}\n", who(result), result.message) : ""};
}

ClassRun::Tally ClassRun::update(std::size_t count, const std::function<Work(std::size_t)>& work,
                                 unsigned jobs, const std::function<void()>& after_each) const {
  sandbox_.limit_to(jobs);
  std::vector<Tally> tallies(count);
  parallel_for(count, jobs, [&](std::size_t i) {
    // The last ones spread their files and checks over the cores that the others leave.
    tallies[i] = update(work(i), i + jobs >= count ? jobs : 1);
    after_each();
  });
  Tally all;
  for (const Tally& tally : tallies) {
    all.moves += tally.moves;
    all.faults += tally.faults;
  }
  return all;
}

}  // namespace ridgeline
