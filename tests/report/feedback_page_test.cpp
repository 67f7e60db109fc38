#include "report/feedback_page.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "judge/judge.hpp"
#include "report/figures.hpp"
#include "spec/yaml.hpp"
#include "support/errors.hpp"

namespace ridgeline {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

Value vector_of(std::vector<double> numbers) {
  const auto rows = static_cast<std::uint32_t>(numbers.size());
  return {Kind::Vector, rows, 1, std::move(numbers), {}};
}

// Vector path(Matrix X, Vector y), with one public and one hidden case.
class FeedbackPage : public ::testing::Test {
 protected:
  FeedbackPage() {
    Check check;
    check.id = "path";
    check.points = 4 * kOnePoint;
    check.rule.comparison = Comparison::History;
    check.rule.relative = 1e-9;
    check.function = {"path",
                      "",
                      {Kind::Record, {"X", "y"}, {{Kind::Matrix, {}, {}}, {Kind::Vector, {}, {}}}},
                      {Kind::Vector, {}, {}}};
    const Arguments arguments{{Kind::Matrix, 2, 2, {-2, 2, -2, 2}, {}}, vector_of({0, 1})};
    key.checks = {{check,
                   {{"open", false, arguments, vector_of({8, 4, 2, 1}), std::nullopt},
                    {"closed", true, arguments, vector_of({7777, 6666}), std::nullopt}},
                   {}}};
    assignment.title = "Paths";
    plot_with("");
  }

  const Plot& plot_with(const std::string& settings) {
    const std::string yaml = "plots: [{check: path, title: Path" + settings + "}]";
    assignment.plots = read_plots(Setting::parse("assignment.yaml", yaml), {key.checks[0].check});
    return assignment.plots[0];
  }

  static Outputs returning(std::vector<double> in_public, std::vector<double> in_hidden = {7777, 6666}) {
    return {{{{vector_of(std::move(in_public)), vector_of(std::move(in_hidden))}, std::nullopt, "", 0}},
            false};
  }
  std::string page(const Outputs& outputs) const {
    return feedback_page(assignment, key, judge(key, outputs), outputs);
  }
  Figure figure(std::vector<double> result) const {
    return figure_of(assignment.plots[0], key.checks[0], returning(std::move(result)).runs[0]).value();
  }

  Assignment assignment;
  Key key;
};

TEST_F(FeedbackPage, IsTheSameWhateverAHiddenCaseReturned) {
  const std::string one = page(returning({8, 4, 2, 1}, {5555, 1}));
  EXPECT_THAT(one, HasSubstr("wrong on the hidden case"));
  key.checks[0].cases[1].expected = vector_of({1, 2, 3});
  EXPECT_EQ(page(returning({8, 4, 2, 1}, {-3})), one);
}

TEST_F(FeedbackPage, ShowsEveryTextAsText) {
  const std::string markup = "<img src=x>";
  assignment.title = markup;
  assignment.plots[0].title = assignment.plots[0].x_label = key.checks[0].cases[0].label = "\">" + markup;
  const Outputs outputs = returning({1});
  Result result = judge(key, outputs);
  result.student = result.checks[0].message = result.checks[0].printed = markup;
  result.checks[0].mistakes = {{"id", markup}};
  result.notes = {markup};
  const std::string html = feedback_page(assignment, key, result, outputs);
  EXPECT_THAT(html, Not(HasSubstr("<img")));
  EXPECT_THAT(html, HasSubstr("<pre>&lt;img src=x&gt;</pre>"));
}

TEST_F(FeedbackPage, GivesTheReasonWhenThereIsNoScore) {
  Result result;
  result.status = Status::Unreadable;
  result.message = "the archive is damaged";
  const std::string html = feedback_page(assignment, key, result, {});
  EXPECT_THAT(html, HasSubstr("the archive is damaged"));
  EXPECT_THAT(html, Not(HasSubstr("<progress")));
}

TEST_F(FeedbackPage, RingsThePointWhereHistoriesPart) {
  EXPECT_FALSE(figure({8, 4, 2, 1}).chart.mark);
  EXPECT_EQ(figure({8, 4, 3, 1}).chart.mark->x, 2);
  EXPECT_THAT(figure({8, 4, 3, 1}).caption, HasSubstr("part at entry 2"));
  EXPECT_THAT(figure({8, 4}).caption, HasSubstr("ends before entry 2"));
  EXPECT_THAT(figure({8, 4, 2, 1, 0.5}).caption, HasSubstr("goes on after entry 3"));
}

TEST_F(FeedbackPage, StaysSmallAndWellFormedOnAnyNumbers) {
  constexpr double kHuge = std::numeric_limits<double>::max();
  std::vector<double> noise(200'000);
  for (std::size_t i = 0; i < noise.size(); ++i) noise[i] = 9 * std::sin(static_cast<double>(i));
  for (const char* settings :
       {"", ", log: [x, y]", ", along: y", ", kind: polynomial, points: [X.1, y]",
        ", kind: boundary, points: [X.0, X.1, y]", ", kind: polynomial, points: [X.9, y]"}) {
    plot_with(settings);
    for (const auto& numbers : {noise, {}, {0, 0}, {kHuge, -kHuge, kHuge}, {std::nan(""), 2 * kHuge, 1}}) {
      const std::string html = page(returning(numbers));
      EXPECT_LT(html.size(), 20'000) << settings;
      EXPECT_THAT(html, Not(::testing::ContainsRegex("[ML\"> -](nan|inf)[ \"<LMhHV]"))) << settings;
    }
  }
}

TEST_F(FeedbackPage, DrawsAPolynomialOverItsData) {
  plot_with(", kind: polynomial, points: [X.1, y]");
  const Chart chart = figure({1, 0, 3}).chart;
  ASSERT_EQ(chart.dots.size(), 2);
  ASSERT_GT(chart.yours.at(0).points.size(), 50);
  for (const Point& point : chart.yours[0].points) EXPECT_NEAR(point.y, 1 + (3 * point.x * point.x), 1e-12);
}

TEST_F(FeedbackPage, DrawsABoundaryWhereTheSumIsZero) {
  plot_with(", kind: boundary, points: [X.0, X.1, y]");
  std::vector<Point> points = figure({-1, 0.5, 0, 1, 0, 2}).chart.yours.at(0).points;
  std::erase_if(points, [](const Point& point) { return std::isnan(point.x); });
  ASSERT_GT(points.size(), 50);
  for (const auto& [u, v] : points) EXPECT_NEAR(-1 + (0.5 * u) + (u * u) + (2 * v * v), 0, 0.02);
}

TEST_F(FeedbackPage, ABadPlotIsReportedWithItsPlaceAndFix) {
  const auto complaint = [&](const std::string& settings) -> std::string {
    try {
      require_plotted_cases({plot_with(settings)}, key);
    } catch (const InputError& error) {
      return error.what();
    }
    return "accepted";
  };
  EXPECT_THAT(complaint(", along: z"), HasSubstr("assignment.yaml:1: path is given no 'z'"));
  EXPECT_THAT(complaint(", along: X"), HasSubstr("as in 'X.1'"));
  EXPECT_THAT(complaint(", along: X.first"), HasSubstr("has no part 'first'"));
  EXPECT_THAT(complaint(", kind: boundary, points: [X.1, y]"), HasSubstr("List three"));
  EXPECT_THAT(complaint(", field: theta"), HasSubstr("returns no struct"));
  EXPECT_THAT(complaint(", cases: closed"), HasSubstr("which path does not have"));
  EXPECT_EQ(complaint(", cases: open"), "accepted");
}

}  // namespace
}  // namespace ridgeline
