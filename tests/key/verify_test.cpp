#include "harness/matchers.hpp"
#include "harness/workspace.hpp"

namespace ridgeline::testing {
namespace {

class Bundled : public ::testing::TestWithParam<const char*> {};

TEST_P(Bundled, PassesVerify) {
  const Finished run = Workspace().ridgeline({"verify", GetParam(), "--seeds", "2"});
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_THAT(run.out, AllOf(HasSubstr("redrawn."), HasSubstr("passes on 2 seeds")));
}

TEST_P(Bundled, GivesEverySampleFullMarks) {
  const Workspace here;
  for (const std::string set : {"tuning", "unseen"}) {
    const fs::path samples = source_root() / "tests/samples" / set / GetParam();
    const auto count = std::distance(fs::directory_iterator(samples), {});
    const Finished run =
        here.ridgeline({"grade", GetParam(), samples, "--out", set, "--seed", "a-test-seed"});
    EXPECT_THAT(run.out, HasSubstr(", " + std::to_string(count) + " with full marks")) << run.err;
  }
}

INSTANTIATE_TEST_SUITE_P(Course, Bundled, ::testing::Values("ridge", "logistic", "sparsity", "overfitting"),
                         [](const auto& info) { return std::string(info.param); });

TEST(Verify, PassesTheExampleFromAnotherCourse) {
  const Workspace here;
  const std::string folder = source_root() / "examples/kmeans";
  EXPECT_THAT(here.ridgeline({"verify", folder}).out, HasSubstr("kmeans passes"));
  EXPECT_EQ(here.ridgeline({"verify", folder, "--mutate"}).status, 0);
  EXPECT_EQ(here.ridgeline({"handout", folder, "handout"}).status, 0);
}

Files small_assignment() {
  const std::string include = "#include \"sums.hpp\"\ndouble sums::mean(const Eigen::VectorXd& x) { ";
  return {
      {"assignment.yaml",
       "format: 1\nname: sums\nheader: sums.hpp\nhandout: handout.md\ncases: cases.cpp\nstarter: starter\n"
       "reference: reference\nmistakes: mistakes.yaml\nfiles: {mean.cpp: [mean]}\n"
       "checks: [{id: mean, points: 1, tolerance: 1e-9}]\n"},
      {"sums.hpp",
       "#pragma once\n#include <Eigen/Dense>\nnamespace sums { double mean(const Eigen::VectorXd& x); }\n"},
      {"handout.md", "Write mean."},
      {"cases.cpp",
       "#include \"cases/cases.hpp\"\n#include \"sums.hpp\"\nvoid ridgeline::define_cases(Cases& cases) {\n"
       "cases.check(\"mean\", sums::mean).repeat(2, \"some\", [](Draw& d) { return "
       "std::tuple{d.uniform_vector(5, 1, 2)}; }); }"},
      {"mistakes.yaml",
       "- {id: no-division, function: mean, hint: Divide., variants: [\"/ x.size()\": \"\"]}\n"},
      {"starter/mean.cpp", include + "throw std::logic_error(\"mean is not written yet\"); }"},
      {"reference/mean.cpp", include + "return x.sum() / x.size(); }"},
      {"reference/builtin/mean.cpp", include + "return x.mean(); }"}};
}

void expect_verdict(const std::string& file, const std::string& from, const std::string& to, int status,
                    const std::string& message) {
  const Workspace here;
  Files files = small_assignment();
  files[file] = edited(files.at(file), from, to);
  here.write_all("sums", files);
  const Finished run = here.ridgeline({"verify", "sums"});
  EXPECT_EQ(run.status, status) << to;
  EXPECT_THAT(run.out + run.err, HasSubstr(message));
}

TEST(Verify, PassesASoundAssignmentAndCountsRedraws) {
  expect_verdict("handout.md", "Write", "Do write", 0, "8 cases kept, 0 redrawn");
  const Workspace here;
  Files files = small_assignment();
  files["reference/builtin/mean.cpp"] =
      edited(files["reference/builtin/mean.cpp"], "mean();", "mean() + (x(0) > 1.4) * 5e-10;");
  here.write_all("sums", files);
  EXPECT_THAT(here.ridgeline({"verify", "sums"}).out,
              AllOf(HasSubstr("passes"), Not(HasSubstr(" 0 redrawn"))));
}

TEST(Verify, SaysWhatIsWrongWithTheMistakes) {
  expect_verdict("mistakes.yaml", "\"\"]", "\"/ 5\"]", 1,
                 "mistakes.yaml:1: no-division in mean loses no points");
  expect_verdict("mistakes.yaml", "\"\"]", "\"/ 5.00000002\"]", 1, "is off by only 4 times the tolerance");
  expect_verdict("mistakes.yaml", "\n",
                 "\n- {id: twin, function: mean, hint: H., variants: [\"/ x.size()\": \"* 1\"]}", 1,
                 "is not named, as it gives the same results as twin in mean");
  expect_verdict("mistakes.yaml", "variants: [\"/ x", "void: true, variants: [\"gone / x", 0, "passes");
  expect_verdict("mistakes.yaml", "\"\"]", "\"/ /\"]", 2, "mistakes.yaml:1: with the edits of no-division");
}

TEST(Verify, SaysWhatIsWrongWithTheRest) {
  expect_verdict("cases.cpp", "5, 1, 2", "5, 3, 3", 1, "gives points to a constant answer");
  expect_verdict("starter/mean.cpp", "throw", "return x.mean(); throw", 1,
                 "the starter's mean.cpp is 'passed'");
  expect_verdict("reference/builtin/mean.cpp", "x.mean()", "x.mean() + 1e-9", 1,
                 "the accepted style 'builtin' is off by");
  expect_verdict("reference/builtin/mean.cpp", "return",
                 "for (auto t = clock(); clock() - t < CLOCKS_PER_SEC / 4;) {} return", 1,
                 "Raise cpu_seconds");
  expect_verdict("cases.cpp", "2)};", "2), 3};", 2,
                 "cases.cpp:4: static assertion failed: this case must return");
  expect_verdict("starter/mean.cpp", "throw", "thorw", 2, "the starter does not compile:\nmean.cpp:2: ");
  expect_verdict("reference/mean.cpp", "sums::mean", "average", 2, "mean.cpp, in the reference: ");
  expect_verdict("cases.cpp", "\"mean\"", "\"maen\"", 2, "the check 'mean' has no cases");
  expect_verdict("cases.cpp", "cases) {",
                 "cases) { cases.check(\"maen\", sums::mean).add(\"one\", [](Draw& d) { return "
                 "std::tuple{d.normal_vector(1)}; });",
                 2, "cases.cpp:3: there are cases for 'maen', which is no check. Did you mean 'mean'?");
  expect_verdict("cases.cpp", "\"sums.hpp\"", "\"helpers.hpp\"", 2, "can include what 'shared' lists");
}

TEST(Verify, HiddenCasesFollowTheSeedAndNothingElse) {
  const std::string drawn = "d.uniform_vector(5, 1, 2)";
  expect_verdict("cases.cpp", drawn, "Eigen::VectorXd(Eigen::VectorXd::Random(5))", 0, "passes");
  expect_verdict("cases.cpp", drawn, "d.uniform_vector(5, 1, std::random_device()())", 2,
                 "differs each time that it is drawn");
  expect_verdict("cases.cpp", "return std::tuple{d.", "static Draw own(1); return std::tuple{own.", 1,
                 "has no hidden case that is not also public");
}

TEST(Verify, NobodyIsGradedByARuleThatTheReferenceBreaks) {
  const Workspace here;
  here.ridgeline({"new", "a"});
  fs::remove_all(here.path("a/reference/running-sums"));
  here.write("a/assignment.yaml", edited(here.read("a/assignment.yaml"), "{id: moving_average,",
                                         "{id: moving_average, compare: descent,"));
  here.write("a/cases.cpp", edited(here.read("a/cases.cpp"), "uniform_vector(12,", "uniform_vector(120,"));
  here.write("class/s/statistics.cpp", here.read("a/reference/statistics.cpp"));
  const Finished run = here.ridgeline({"grade", "a", "class", "--out", "out"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("the reference's result rises"));
}

}  // namespace
}  // namespace ridgeline::testing
