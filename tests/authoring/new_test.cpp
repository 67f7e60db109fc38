#include "handout/pack.hpp"
#include "harness/matchers.hpp"
#include "harness/workspace.hpp"
#include "spec/assignment.hpp"

namespace ridgeline::testing {
namespace {

TEST(New, PassesVerifyWhateverItsFolderIsCalled) {
  const Workspace here;
  for (const std::string folder : {"Week 3: λ/", "null", "ridge"}) {
    ASSERT_EQ(here.ridgeline({"new", folder}).status, 0);
    EXPECT_THAT(here.ridgeline({"verify", folder}).out, HasSubstr("passes on 3 seeds")) << folder;
  }
  here.write("null/handout.md", "my own words");
  EXPECT_EQ(here.ridgeline({"new", "null"}).status, 2);
  EXPECT_EQ(here.read("null/handout.md"), "my own words");
}

TEST(New, ACopyIsWholeAndNeedsNothingFromTheOriginal) {
  const Workspace here;
  for (const std::string& name : bundled_assignments()) {
    ASSERT_EQ(here.ridgeline({"new", name, "--from", name}).status, 0);
    const Assignment original = load_assignment(name);
    const Assignment copy = load_assignment(here.path(name));
    EXPECT_EQ(copy.reference, original.reference);
    EXPECT_EQ(copy.styles, original.styles);
    EXPECT_EQ(copy.starter, original.starter);
    EXPECT_EQ(copy.variants.size(), original.variants.size());
    for (const Ingredient& part : copy.ingredients)
      EXPECT_THAT(part.path.lexically_normal().string(), StartsWith(here.path(name).string()));
  }
  EXPECT_THAT(here.read("ridge/shared/loop_mistakes.yaml"),
              StartsWith("# yaml-language-server: $schema=../.schemas/mistakes.schema.json\n"));
  EXPECT_TRUE(fs::exists(here.path("ridge/.schemas/mistakes.schema.json")));
}

TEST(New, TheHandoutHasTodaysPointsAndNoDroppedFunction) {
  const Workspace here;
  here.ridgeline({"new", "a"});
  here.write("a/assignment.yaml", edited(here.read("a/assignment.yaml"), "points: 20", "points: 12.5"));
  ASSERT_EQ(here.ridgeline({"handout", "a", "h"}).status, 0);
  EXPECT_THAT(here.read("h/README.md"), HasSubstr("| `mean` | 12.5 |"));
  here.write("a/assignment.yaml", edited(here.read("a/assignment.yaml"), "- {id: variance", "# "));
  EXPECT_EQ(here.ridgeline({"verify", "a"}).status, 0);
  EXPECT_THAT(here.ridgeline({"handout", "a", "h"}).err,
              HasSubstr("a/handout.md:8: 'variance' has no check"));
}

TEST(New, AHelperOfTheStarterNeedNotBeHandedBack) {
  const Workspace here;
  here.ridgeline({"new", "a"});
  here.write("a/starter/given.hpp", "inline constexpr int kGiven = 1;\n");
  const std::string solution = "#include \"given.hpp\"\n" + here.read("a/reference/statistics.cpp");
  here.write("class/alone/statistics.cpp", solution);
  here.write_all("class/changed", {{"statistics.cpp", solution + "static_assert(kGiven == 2);"},
                                   {"given.hpp", "inline constexpr int kGiven = 2;\n"}});
  EXPECT_THAT(here.ridgeline({"grade", "a", "class", "--out", "out"}).out, HasSubstr("2 with full marks"));
}

TEST(New, HiddenCasesDrawOtherRowsOfTheDataAndTheSeedChoosesThem) {
  const Workspace here;
  here.ridgeline({"new", "a"});
  std::string csv = "temperature\n";
  for (int i = 0; i < 60; ++i) csv += std::to_string(i) + "\n";
  here.write("a/readings.csv", csv);
  const DataSet data = load_assignment(here.path("a")).data.at(0);
  std::vector<std::vector<double>> hidden_rows;
  for (const std::string seed : {"1", "2"}) {
    ASSERT_EQ(
        here.ridgeline({"package", "prairielearn", "a", "--out", seed, "--seed", seed, "--image", "any"})
            .status,
        0);
    const std::vector<Case> cases = read_pack(here.path(seed) / "tests" / kPackFile).key.checks.at(1).cases;
    EXPECT_THAT(cases.at(1).arguments.at(0).numbers, ::testing::IsSubsetOf(data.public_rows.numbers));
    hidden_rows.push_back(cases.at(3).arguments.at(0).numbers);
    EXPECT_THAT(hidden_rows.back(),
                AllOf(::testing::SizeIs(12), ::testing::IsSubsetOf(data.hidden_rows.numbers)));
  }
  EXPECT_NE(hidden_rows[0], hidden_rows[1]);
}

}  // namespace
}  // namespace ridgeline::testing
