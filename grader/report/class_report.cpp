#include "report/class_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "report/csv.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

constexpr std::size_t kMostListed = 15;
constexpr std::size_t kMostMistakes = 3;

std::vector<std::string> mistakes_in(const Result& result) {
  std::set<std::string> ids;
  for (const CheckResult& check : result.checks) {
    for (const NamedMistake& mistake : check.mistakes) ids.insert(mistake.id);
  }
  return {ids.begin(), ids.end()};
}

// Its mistakes, and the ways other than a wrong answer in which it lost points.
std::string in_brief(const Result& result) {
  std::vector<std::string> words = mistakes_in(result);
  for (const CheckResult& check : result.checks) {
    std::string status(name_of(check.status));
    replace_all(status, "_", " ");
    const bool explained = check.has_full_marks() || !check.mistakes.empty();
    if (!explained && std::ranges::count(words, status) == 0) words.push_back(status);
  }
  return joined(words);
}

}  // namespace

ClassReport::ClassReport(const std::vector<Check>& checks) : csv_("student,status,score,max_score") {
  for (const Check& check : checks) {
    check_ids_.push_back(check.id);
    csv_ += "," + text_cell(check.id);
  }
  csv_ += ",mistakes,message\n";
}

void ClassReport::add(const Result& result) {
  const bool graded = result.status == Status::Graded;
  csv_ +=
      fmt::format("{},{},{},{}", text_cell(result.student), name_of(result.status),
                  graded ? show_points(result.score()) : "", graded ? show_points(result.max_score()) : "");
  for (const std::string& id : check_ids_) {
    const auto check = std::ranges::find(result.checks, id, &CheckResult::id);
    csv_ += "," + (check == result.checks.end() ? "" : show_points(check->score));
  }
  const std::vector<std::string> mistakes = mistakes_in(result);
  csv_ += fmt::format(",{},{}\n", text_cell(joined(mistakes, " ")), text_cell(result.message));

  has_grader_error_ = has_grader_error_ || result.status == Status::GraderError;
  if (!graded)
    return unscored_.push_back(
        fmt::format("  {}: {}: {}\n", result.student, name_of(result.status), result.message));
  scores_.push_back(result.score());
  if (result.score() == result.max_score()) ++full_marks_;
  for (const std::string& id : mistakes) ++students_by_mistake_[id];
  if (listed_.size() >= kMostListed) return;
  const std::string line =
      fmt::format("{:<22} {:>6}  {}", result.student, show_points(result.score()), in_brief(result));
  listed_.push_back(fmt::format("  {}\n", trimmed(line)));
}

std::string ClassReport::summary() const {
  std::string text;
  if (!scores_.empty() && scores_.size() <= kMostListed) text += joined(listed_, "") + "\n";
  text +=
      fmt::format("Graded {} of {}", scores_.size(), counted(scores_.size() + unscored_.size(), "student"));
  if (!scores_.empty()) {
    std::vector<Points> sorted = scores_;
    std::ranges::sort(sorted);
    const Points median = (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
    text += fmt::format(": median {}, lowest {}, {} with full marks", show_points(median),
                        show_points(sorted.front()), full_marks_);
  }
  text += ".\n";

  std::vector<std::pair<std::string, std::size_t>> common(students_by_mistake_.begin(),
                                                          students_by_mistake_.end());
  std::ranges::stable_sort(common, std::greater{}, [](const auto& entry) { return entry.second; });
  std::vector<std::string> named;
  for (const auto& [id, count] : common) {
    if (count > 1 && named.size() < kMostMistakes) named.push_back(fmt::format("{} ({})", id, count));
  }
  if (!named.empty()) text += fmt::format("Most common mistakes: {}.\n", joined(named));

  if (!unscored_.empty()) text += "No score, so look at these:\n";
  for (std::size_t i = 0; i < std::min(unscored_.size(), kMostListed); ++i) text += unscored_[i];
  if (unscored_.size() > kMostListed)
    text += fmt::format("  and {} more, in grades.csv\n", unscored_.size() - kMostListed);
  return text;
}

}  // namespace ridgeline
