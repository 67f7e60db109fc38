#include "authoring/mutants.hpp"
#include "harness/matchers.hpp"
#include "harness/workspace.hpp"
#include "support/strings.hpp"

namespace ridgeline::testing {
namespace {

Words mutated(const std::string& code) {
  return collect(mutants_of("a.cpp", code), [&](const Edit& edit) {
    return std::string(code).replace(edit.offset, edit.from.size(), edit.to);
  });
}

TEST(Mutants, ChangeSignsConstantsOperatorsAndBounds) {
  EXPECT_THAT(mutated("return -a*b;"), ElementsAre("return a*b;", "return -a/b;"));
  EXPECT_THAT(mutated("i<n;"), ElementsAre("i<=n;", "i>n;"));
  EXPECT_THAT(mutated("f(1e-3, .5, 7)"), ElementsAre("f(0.002, .5, 7)", "f(1e-3, 1.0, 7)", "f(1e-3, .5, 8)"));
  EXPECT_THAT(mutated("X.rows() - rows"), ElementsAre("X.cols() - rows", "X.rows() + rows"));
}

TEST(Mutants, LeaveAloneWhatIsNoArithmetic) {
  EXPECT_THAT(
      mutated(
          "#include <a-1>\nstd::vector<std::pair<int, int>> x2 = f(\"1 + \\\"2\", '-', *p, q->r); // 3 < 4"),
      IsEmpty());
}

TEST(Mutate, ListsAHoleUntilACaseClosesItOrItIsCalledHarmless) {
  const Workspace here;
  const auto edit = [&](const std::string& file, const std::string& from, const std::string& to) {
    here.write("a/" + file, edited(here.read("a/" + file), from, to));
  };
  const auto mutate = [&] { return here.ridgeline({"verify", "a", "--mutate"}); };
  here.ridgeline({"new", "a"});
  edit("reference/statistics.cpp", "return x.sum() / x.size();",
       "return x.size() > 20 ? x.sum() * (1.0 / x.size()) : x.sum() / x.size();");
  const Finished open = mutate();
  EXPECT_EQ(open.status, 1);
  EXPECT_THAT(open.out,
              HasSubstr("a/reference/statistics.cpp:6:66: 1.0 → 2.0 keeps full marks (no result changes)\n"));

  edit("cases.cpp", "uniform_vector(10,", "uniform_vector(30,");
  EXPECT_THAT(mutate().out, AllOf(Not(HasSubstr("1.0 → 2.0")), HasSubstr("20 → 21 keeps full marks")));

  edit("assignment.yaml", "\nlimits:", "\nharmless: {\"> 20\": both ways give the mean, gone: old}\nlimits:");
  const Finished closed = mutate();
  EXPECT_EQ(closed.status, 0) << closed.out;
  EXPECT_THAT(closed.out, AllOf(HasSubstr("3 harmless, 0 kept full marks"), HasSubstr("no edit in 'gone'")));
}

}  // namespace
}  // namespace ridgeline::testing
