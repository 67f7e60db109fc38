#include "classroom/merge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gradebook/grading.hpp"
#include "gradebook/standing.hpp"
#include "report/class_page.hpp"
#include "report/class_report.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

Result missing(Result outline, const Result* stale) {
  outline.message = stale == nullptr ? "no result, as its shard has not finished"
                    : stale->sources_hash != outline.sources_hash || stale->status != outline.status
                        ? "no result for the code as it is now"
                        : "no result for the assignment as it is now";
  outline.status = Status::GraderError;
  return outline;
}

// `stored` is in the order of the students' ids.
auto* result_for(const Result& outline, auto& stored) {
  const auto found = std::ranges::lower_bound(stored, outline.student, {}, &Result::student);
  return found != stored.end() && found->student == outline.student ? &*found : nullptr;
}

}  // namespace

std::string moves_since(const std::vector<Result>& outlines, const std::vector<Result>& stored) {
  std::string moves;
  for (const Result& outline : outlines) {
    if (const Result* result = result_for(outline, stored)) moves += move_since(outline, *result);
  }
  return moves;
}

Summary write_reports(const ResultsFolder& folder, std::vector<Result> stored,
                      const Adjustments& adjustments) {
  const Scheme scheme = folder.scheme();
  const std::vector<Result> results = standings(std::move(stored), adjustments, scheme);
  folder.offer_adjustments();
  write_file(folder.path() / "grades.csv", grades_csv(results, scheme), kOwnerOnly);
  write_file(folder.path() / "index.html", class_page(results, scheme), kOwnerOnly);
  return {fmt::format("{}The grades are in {}, and an overview in index.html beside it.\n",
                      class_summary(results, scheme), (folder.path() / "grades.csv").string()),
          std::ranges::count(results, Status::GraderError, &Result::status) > 0};
}

Summary merge(const ResultsFolder& folder, std::vector<Result> stored, const std::vector<Result>& outlines,
              const Adjustments& adjustments) {
  std::vector<Result> absent;
  std::size_t count = 0;
  for (const Result& outline : outlines) {
    Result* result = result_for(outline, stored);
    if (result != nullptr && (fills(*result, outline) || result->status == Status::GraderError)) continue;
    ++count;
    (result != nullptr ? *result : absent.emplace_back()) = missing(outline, result);
  }
  std::ranges::move(absent, std::back_inserter(stored));
  count == 0 ? folder.end_run() : folder.begin_run();
  Summary summary = write_reports(folder, std::move(stored), adjustments);
  if (count > 0) {
    summary.text += fmt::format("No result yet for {}. Run grade again: it does only what is missing.\n",
                                counted(count, "student"));
  }
  return summary;
}

}  // namespace ridgeline
