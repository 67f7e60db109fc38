#include "report/class_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "gradebook/standing.hpp"
#include "report/class_report.hpp"
#include "report/render.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

std::string page_of(const Result& result) {
  std::string link = "feedback/";
  for (const unsigned char c : result.standing.group_of.empty() ? result.student : result.standing.group_of) {
    link += std::isalnum(c) != 0 || c == '-' || c == '_' ? std::string(1, static_cast<char>(c))
                                                         : fmt::format("%{:02X}", c);
  }
  return link + ".html";
}

TemplateObject person(const Result& result) { return {{"who", who(result)}, {"link", page_of(result)}}; }

std::string percent(std::size_t part, std::size_t whole) {
  return std::to_string(whole == 0 ? 0 : 100 * part / whole);
}

// Ten bins, and full marks by themselves.
TemplateList histogram(const std::vector<Result>& results, const Scheme& scheme) {
  constexpr Points kBins = 10;
  const Points most = std::max<Points>(scheme.max_score(), 1);
  std::array<std::size_t, kBins + 1> counts{};
  for (const Result& result : results) {
    if (result.standing.score)
      ++counts.at(std::clamp<Points>(*result.standing.score * kBins / most, 0, kBins));
  }
  TemplateList bins;
  for (const std::size_t count : counts) {
    const Points bin = std::ssize(bins);
    bins.emplace_back(TemplateObject{{"from", show_points(most * bin / kBins) + (bin < kBins ? "+" : "")},
                                     {"count", std::to_string(count)},
                                     {"height", percent(count, std::ranges::max(counts))}});
  }
  return bins;
}

TemplateList pass_rates(const std::vector<Result>& results, const Scheme& scheme) {
  TemplateList rates;
  for (const Scheme::Item& item : scheme.checks) {
    std::size_t graded = 0;
    std::size_t passed = 0;
    for (const Result& result : results) {
      const auto check = std::ranges::find(result.checks, item.id, &CheckResult::id);
      graded += check != result.checks.end() ? 1 : 0;
      passed += check != result.checks.end() && check->has_full_marks() ? 1 : 0;
    }
    rates.emplace_back(TemplateObject{{"check", title_of(item.id)}, {"rate", percent(passed, graded)}});
  }
  return rates;
}

TemplateList groups_data(const std::vector<Shared>& groups) {
  TemplateList list;
  for (const Shared& group : groups) {
    TemplateList students;
    for (const Result* result : group.students) students.emplace_back(person(*result));
    list.emplace_back(TemplateObject{{"id", group.id},
                                     {"explanation", group.explanation},
                                     {"size", counted(group.students.size(), "student")},
                                     {"people", std::move(students)}});
  }
  return list;
}

TemplateObject student_row(const Result& result) {
  const bool graded = result.status == Status::Graded;
  std::vector<std::string> remarks = result.standing.adjustments;
  if (!result.standing.group_of.empty())
    remarks.push_back("In the group of " + result.standing.group_of + ".");
  if (!result.history.empty()) remarks.push_back("Was " + show_score(result.history.back().score) + ".");
  if (result.identity.marked_late) remarks.emplace_back("Marked late.");
  remarks.push_back(graded ? in_brief(result) : std::string(name_of(result.status)));
  return {{"student", result.student},
          {"name", result.identity.name},
          {"link", page_of(result)},
          {"score", show_score(result.standing.score)},
          {"raw", show_score(graded ? std::optional(result.score()) : std::nullopt)},
          {"remarks", joined(remarks, " ")}};
}

}  // namespace

std::string class_page(const std::vector<Result>& results, const Scheme& scheme) {
  TemplateList attention;
  TemplateList students;
  for (const Result& result : results) {
    students.emplace_back(student_row(result));
    for (const std::string& concern : concerns(result, scheme)) {
      TemplateObject item = person(result);
      item.emplace("concern", concern);
      attention.emplace_back(item);
    }
  }
  const std::string statistics = score_statistics(results, scheme);
  const bool has_names =
      std::ranges::any_of(results, [](const Result& result) { return !result.identity.name.empty(); });
  TemplateData page;
  page.set("title", scheme.title);
  page.set("summary", counted(results.size(), "student") + (statistics.empty() ? "" : ": " + statistics));
  page.set("attention", attention);
  page.set("bins", histogram(results, scheme));
  page.set("rates", pass_rates(results, scheme));
  page.set("mistakes", groups_data(common_mistakes(results)));
  page.set("answers", groups_data(common_wrong_answers(results)));
  page.set("has_names", has_names);
  page.set("students", students);
  return render_page(scheme.title + ": the class", render("class.html", page), read_template("class.js"));
}

}  // namespace ridgeline
