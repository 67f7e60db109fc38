#include "report/feedback_page.hpp"

#include <algorithm>
#include <utility>

#include "report/class_report.hpp"
#include "report/figures.hpp"
#include "report/markdown.hpp"
#include "report/render.hpp"

namespace ridgeline {
namespace {

// Mustache takes any string for true, so a section needs false to be left out.
TemplateData if_any(const std::string& text) {
  return text.empty() ? TemplateData(false) : TemplateData(text);
}

TemplateData figure_data(const Figure& figure) {
  TemplateList series;
  for (const std::string& name : figure.series)
    series.emplace_back(TemplateObject{{"name", name}, {"colour", series_class(series.size())}});
  const bool classes = !figure.chart.crosses.empty();
  return TemplateObject{{"title", figure.chart.title},
                        {"svg", chart_to_svg(figure.chart)},
                        {"caption", figure.caption},
                        {"series", series},
                        {"colour", figure.chart.expected.size() > 1 ? "" : series_class(0)},
                        {"data", !classes && !figure.chart.dots.empty()},
                        {"classes", classes}};
}

TemplateList figures_of(const std::string& id, const Assignment& assignment, const Key& key,
                        const Outputs& outputs) {
  TemplateList figures;
  for (std::size_t c = 0; c < std::min(key.checks.size(), outputs.runs.size()); ++c) {
    if (key.checks[c].check.id != id) continue;
    for (const Plot& plot : assignment.plots) {
      if (plot.check != id) continue;
      if (const auto figure = figure_of(plot, key.checks[c], outputs.runs[c]))
        figures.push_back(figure_data(*figure));
    }
  }
  return figures;
}

TemplateData check_data(const CheckResult& check, const TemplateList& figures) {
  TemplateList hints;
  for (const NamedMistake& mistake : check.mistakes) {
    if (check.status != CheckStatus::Carried) hints.emplace_back(mistake.hint);
  }
  const std::string verdict = verdict_of(check);
  const char* tone = check.status == CheckStatus::Passed       ? "good"
                     : check.status == CheckStatus::Carried    ? "fair"
                     : check.status == CheckStatus::NotWritten ? "idle"
                                                               : "bad";
  return TemplateObject{{"name", title_of(check.id)},
                        {"tone", tone},
                        {"verdict", verdict},
                        {"score", show_points(check.score)},
                        {"max_score", show_points(check.max_score)},
                        {"message", if_any(check.message == verdict ? "" : check.message)},
                        {"hints", hints},
                        {"printed", if_any(check.printed)},
                        {"figures", figures}};
}

}  // namespace

std::string feedback_page(const Assignment& assignment, const Key& key, const Result& result,
                          const Outputs& outputs) {
  TemplateList checks;
  std::string last_compile_error;
  for (CheckResult check : result.checks) {
    if (check.status == CheckStatus::CompileError &&
        std::exchange(last_compile_error, check.message) == check.message) {
      check.message.clear();
    }
    checks.push_back(check_data(check, figures_of(check.id, assignment, key, outputs)));
  }
  const bool public_only = std::ranges::all_of(
      key.checks, [](const KeyedCheck& keyed) { return keyed.public_count() == keyed.cases.size(); });
  const auto full = std::ranges::count_if(result.checks, &CheckResult::has_full_marks);
  TemplateList notes(result.standing.adjustments.begin(), result.standing.adjustments.end());
  notes.insert(notes.end(), result.notes.begin(), result.notes.end());
  const bool graded = result.status == Status::Graded;
  const TemplateObject page{{"title", assignment.title},
                            {"student", if_any(result.student.empty() ? "" : who(result))},
                            {"graded", graded},
                            {"reason", result.message},
                            {"score", show_points(result.standing.score.value_or(result.score()))},
                            {"set_by_hand", !graded && result.standing.score.has_value()},
                            {"max_score", show_points(result.max_score())},
                            {"full", std::to_string(full)},
                            {"count", std::to_string(result.checks.size())},
                            {"public_only", public_only},
                            {"notes", notes},
                            {"checks", std::move(checks)}};
  return render_page(assignment.title + ": feedback", render("feedback.html", page));
}

}  // namespace ridgeline
