#include "report/class_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "gradebook/standing.hpp"
#include "support/sheet.hpp"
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

class Groups {
 public:
  void add(const std::string& key, const std::string& id, const std::string& explanation,
           const Result& result) {
    std::vector<const Result*>& students =
        groups_.try_emplace(key, Shared{id, explanation, {}}).first->second.students;
    if (students.empty() || students.back() != &result) students.push_back(&result);
  }

  std::vector<Shared> largest_first(std::size_t least) && {
    std::vector<Shared> sorted;
    for (auto& [key, group] : groups_) {
      if (group.students.size() >= least) sorted.push_back(std::move(group));
    }
    std::ranges::stable_sort(sorted, std::greater{},
                             [](const Shared& group) { return group.students.size(); });
    return sorted;
  }

 private:
  std::map<std::string, Shared> groups_;
};

std::string concerns_text(const std::vector<Result>& results, const Scheme& scheme) {
  std::string text;
  std::size_t count = 0;
  for (const Result& result : results) {
    for (const std::string& concern : concerns(result, scheme)) {
      if (++count <= kMostListed) text += fmt::format("  {}: {}\n", who(result), concern);
    }
  }
  if (count > kMostListed) text += fmt::format("  and {} more, in index.html\n", count - kMostListed);
  return count == 0 ? "" : "Look at these:\n" + text;
}

}  // namespace

std::string who(const Result& result) {
  return result.identity.name.empty() ? result.student
                                      : fmt::format("{} ({})", result.student, result.identity.name);
}

std::string show_score(const std::optional<Points>& score) { return score ? show_points(*score) : "–"; }

std::string move_since(const Result& earlier, const Result& result) {
  if (result.history.size() <= earlier.history.size()) return "";
  const EarlierScore& last = result.history.back();
  return fmt::format("  {}: {} → {}, as {}\n", who(result), show_score(last.score),
                     show_score(result.standing.score), last.why);
}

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

std::vector<Shared> common_mistakes(const std::vector<Result>& results) {
  Groups groups;
  for (const Result& result : results) {
    for (const CheckResult& check : result.checks) {
      for (const NamedMistake& mistake : check.mistakes)
        groups.add(mistake.id, mistake.id, mistake.hint, result);
    }
  }
  return std::move(groups).largest_first(1);
}

std::vector<Shared> common_wrong_answers(const std::vector<Result>& results) {
  Groups groups;
  for (const Result& result : results) {
    for (const CheckResult& check : result.checks) {
      const bool counts = !check.answer.empty() && result.standing.group_of.empty();
      if (counts) groups.add(check.id + " " + check.answer, title_of(check.id), check.message, result);
    }
  }
  return std::move(groups).largest_first(2);
}

std::string score_statistics(const std::vector<Result>& results, const Scheme& scheme) {
  std::vector<Points> scores;
  for (const Result& result : results) {
    if (result.standing.score) scores.push_back(*result.standing.score);
  }
  if (scores.empty()) return "";
  std::ranges::sort(scores);
  const Points median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
  return fmt::format("median {}, lowest {}, {} with full marks", show_points(median),
                     show_points(scores.front()),
                     scores.end() - std::ranges::lower_bound(scores, scheme.max_score()));
}

std::string grades_csv(const std::vector<Result>& results, const Scheme& scheme) {
  std::string csv = "student,status,score,max_score,raw_score,name";
  for (const Scheme::Item& check : scheme.checks) csv += "," + text_cell(check.id);
  csv += ",mistakes,adjustments,concerns\n";
  for (const Result& result : results) {
    const bool graded = result.status == Status::Graded;
    const std::optional<Points>& score = result.standing.score;
    csv += fmt::format("{},{},{},{},{},{}", text_cell(result.student), name_of(result.status),
                       score ? show_points(*score) : "",
                       score ? show_points(graded ? result.max_score() : scheme.max_score()) : "",
                       graded ? show_points(result.score()) : "", text_cell(result.identity.name));
    for (const Scheme::Item& item : scheme.checks) {
      const auto check = std::ranges::find(result.checks, item.id, &CheckResult::id);
      csv += "," + (check == result.checks.end() ? "" : show_points(check->score));
    }
    csv += fmt::format(",{},{},{}\n", text_cell(joined(mistakes_in(result), " ")),
                       text_cell(joined(result.standing.adjustments, " ")),
                       text_cell(joined(concerns(result, scheme), "; ")));
  }
  return csv;
}

std::string class_summary(const std::vector<Result>& results, const Scheme& scheme) {
  std::string text;
  for (const Result& result : results) {
    if (results.size() > kMostListed || !result.standing.score) continue;
    text += fmt::format("  {}\n", trimmed(fmt::format("{:<22} {:>6}  {}", who(result),
                                                      show_score(result.standing.score), in_brief(result))));
  }
  if (!text.empty()) text += "\n";
  const std::string statistics = score_statistics(results, scheme);
  text += fmt::format("Graded {} of {}{}.\n", std::ranges::count(results, Status::Graded, &Result::status),
                      counted(results.size(), "student"), statistics.empty() ? "" : ": " + statistics);

  std::vector<std::string> named;
  for (const Shared& mistake : common_mistakes(results)) {
    if (mistake.students.size() > 1 && named.size() < kMostMistakes)
      named.push_back(fmt::format("{} ({})", mistake.id, mistake.students.size()));
  }
  if (!named.empty()) text += fmt::format("Most common mistakes: {}.\n", joined(named));
  return text + concerns_text(results, scheme);
}

}  // namespace ridgeline
