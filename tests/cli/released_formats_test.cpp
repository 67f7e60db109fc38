// tests/samples/assignments and tests/samples/handouts have one folder for each released format. Never edit
// them.
#include "harness/matchers.hpp"
#include "harness/workspace.hpp"

namespace ridgeline::testing {
namespace {

TEST(ReleasedFormats, EveryAssignmentStillPassesVerify) {
  for (const auto& released : fs::directory_iterator(source_root() / "tests/samples/assignments"))
    EXPECT_THAT(Workspace().ridgeline({"verify", released.path()}).out, HasSubstr("passes on")) << released;
}

TEST(ReleasedFormats, EveryHandoutStillGivesItsVerdictsAndPlots) {
  for (const auto& released : fs::directory_iterator(source_root() / "tests/samples/handouts")) {
    const Finished run = Workspace().ridgeline({"check", released.path(), "--format", "html"});
    EXPECT_THAT(run.out,
                AllOf(HasSubstr("<strong>60</strong>"), HasSubstr("You divide by n."), HasSubstr("<svg")))
        << run.err;
  }
}

}  // namespace
}  // namespace ridgeline::testing
