#include <algorithm>

#include "harness/archives.hpp"
#include "harness/matchers.hpp"
#include "harness/submissions.hpp"

namespace ridgeline::testing {
namespace {

TEST(Grade, TheExampleClassGetsItsMarks) {
  const Workspace here;
  here.write_all("class", files_in(source_root() / "examples/class"));
  const Finished run = grade_class(here);
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.err, "");
  EXPECT_THAT(run.out, HasSubstr("Graded 9 of 9 students"));
  const std::map<std::string, int> scores{
      {"all-right", 100},       {"right-but-untidy", 100},   {"records-the-loss", 91},
      {"copied-the-slide", 88}, {"penalizes-intercept", 69}, {"crashes", 54},
      {"does-not-compile", 50}, {"loops-forever", 92},       {"half-done", 44}};
  for (const auto& [student, score] : scores) {
    EXPECT_EQ(stored_result(here, student).score(), score * kOnePoint) << student;
    EXPECT_THAT(here.read("out/grades.csv"), HasSubstr(",graded," + std::to_string(score) + ",100,"));
  }
  EXPECT_THAT(not_passed(stored_result(here, "copied-the-slide")),
              ElementsAre("penalized_gradient: failed", "gradient_descent.weights: carried",
                          "gradient_descent.history: carried", "gradient_descent.stopping: carried"));
  EXPECT_THAT(mistakes_of(check_of(stored_result(here, "penalizes-intercept"), "gradient_descent.history")),
              ElementsAre("cost-intercept-penalized", "gradient-intercept-penalized"));
}

TEST(Grade, AWrongHistoryFailsAndIsNamedThoughTheWeightsAreRight) {
  const std::map<std::string, std::string> recorded{
      {"history-bare-loss", "cost(X, y, t, 0)"},
      {"history-loss-minus-penalty", "2 * cost(X, y, t, 0) - cost(X, y, t, l)"},
      {"history-penalty-alone", "cost(X, y, t, l) - cost(X, y, t, 0)"}};
  for (const auto& [mistake, expression] : recorded) {
    const Result result = graded(with_edit("descent.cpp", "  Fit fit;",
                                           "auto cost = penalized_cost; auto penalized_cost = [&](auto& X, "
                                           "auto& y, auto& t, double l) { return " +
                                               expression + "; }; Fit fit;"));
    EXPECT_THAT(not_passed(result),
                ElementsAre("gradient_descent.history: failed", "gradient_descent.stopping: carried"));
    EXPECT_THAT(mistakes_of(check_of(result, "gradient_descent.history")), ElementsAre(mistake));
  }
}

TEST(Grade, AClassMayBeAnArchiveOfArchives) {
  const Workspace here;
  Files entries = under("all/ada", example());
  entries.insert({{"all/ada.zip", zip_of(example("copied-the-slide"))},
                  {"all/=1+1.tar.gz", tar_gz_of(example())},
                  {"all/broken.zip", "not a zip"},
                  {"all/essay/essay.pdf", "%PDF"},
                  {"all/escape/../../../x.cpp", ""}});
  here.write("class", zip_of(entries, {{"all/linked/descent.cpp", "../ada/descent.cpp"}}));
  EXPECT_EQ(grade_class(here).status, 0);
  EXPECT_EQ(stored_result(here, "ada").score(), 100 * kOnePoint);
  EXPECT_EQ(stored_result(here, "ada.zip").score(), 88 * kOnePoint);
  EXPECT_EQ(stored_result(here, "essay").status, Status::NoSubmission);
  for (const std::string student : {"broken", "escape", "linked"}) {
    EXPECT_EQ(stored_result(here, student).status, Status::Unreadable) << student;
    EXPECT_THAT(here.read("out/results/" + student + ".json"), Not(HasSubstr("score\"")));
  }
  EXPECT_THAT(here.read("out/grades.csv"), AllOf(HasSubstr("\n'=1+1,"), HasSubstr(",unreadable,,,")));
}

TEST(Grade, KeepsItsSeedAndRefusesAnother) {
  const Workspace here;
  here.write_all("class/s", example());
  for (const char* out : {"one", "two"}) here.ridgeline({"grade", "ridge", "class", "--out", out});
  const std::string first = here.read("one/ridgeline.yaml");
  EXPECT_NE(first, here.read("two/ridgeline.yaml"));
  EXPECT_EQ(here.ridgeline({"grade", "ridge", "class", "--out", "one"}).status, 0);
  EXPECT_EQ(here.ridgeline({"grade", "ridge", "class", "--out", "one", "--seed", "5"}).status, 2);
  EXPECT_EQ(here.ridgeline({"grade", "logistic", "class", "--out", "one"}).status, 2);
  EXPECT_EQ(first, here.read("one/ridgeline.yaml"));
}

TEST(Grade, NeverOverwritesAnotherProgramsGrades) {
  const Workspace here;
  here.write_all("class/s", example());
  here.write("out/grades.csv", "mine");
  EXPECT_EQ(grade_class(here).status, 2);
  EXPECT_EQ(here.read("out/grades.csv"), "mine");
}

TEST(Check, ShowsEachCheckAndExitsWithWhetherAllPassed) {
  const Workspace here;
  here.write_all("right", example());
  here.write_all("wrong", example("penalizes-intercept"));
  EXPECT_EQ(here.ridgeline({"check", "right", "--assignment", "ridge"}).status, 0);
  const Finished wrong = here.ridgeline({"check", "wrong", "--assignment", "ridge"});
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.out,
              AllOf(StartsWith("ridge: 69 / 100 on the public cases\n\n  ✓ polynomial_features               "
                               "           6/6\n"),
                    HasSubstr("  ✗ penalized_cost                               0/10\n      got "),
                    HasSubstr("(X is 12×4, lambda = "), HasSubstr("The intercept is not penalized")));
}

TEST(Check, TheStarterIsNotWrittenYet) {
  const Finished run = Workspace().ridgeline(
      {"check", source_root() / "student_template/ridge", "--assignment", "ridge", "--format", "json"});
  const Result result = result_from_json(run.out);
  EXPECT_EQ(result.score(), 0);
  EXPECT_EQ(std::ranges::count(result.checks, "not written yet", &CheckResult::message), 11);
}

}  // namespace
}  // namespace ridgeline::testing
