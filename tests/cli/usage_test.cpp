#include "harness/matchers.hpp"

#include "harness/workspace.hpp"

namespace ridgeline::testing {
namespace {

void expect_bad_input(const Finished& finished, const std::string& message) {
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr(message));
  EXPECT_EQ(finished.out, "");
}

TEST(Usage, AWrongPathOrNameGetsOneMessageAndWritesNothing) {
  const Workspace here;
  here.write("one/descent.cpp", "");
  fs::create_directory(here.path("empty"));
  expect_bad_input(here.ridgeline({"grade", "rigde", "one", "--out", "out"}), "Did you mean 'ridge'?");
  expect_bad_input(here.ridgeline({"grade", "empty", "one", "--out", "out"}), "empty has no assignment.yaml");
  expect_bad_input(here.ridgeline({"grade", "ridge", "nowhere", "--out", "out"}), "there is no nowhere");
  expect_bad_input(here.ridgeline({"grade", "ridge", "empty", "--out", "out"}), "empty is empty");
  expect_bad_input(here.ridgeline({"grade", "ridge", "one", "--out", "out"}), "it is one student's work");
  here.write("repository/.ridgeline/public.key", "");
  expect_bad_input(here.ridgeline({"grade", "ridge", "repository", "--out", "out"}),
                   "one student's repository");
  expect_bad_input(here.ridgeline({"check", "nowhere", "--assignment", "ridge"}), "there is no nowhere");
  expect_bad_input(here.ridgeline({"check", "empty", "--assignment", "ridge"}), "holds no C++ source file");
  expect_bad_input(here.ridgeline({"check", "one"}), "add --assignment");
  EXPECT_FALSE(fs::exists(here.path("out")));
}

TEST(Usage, BadOptionsAreStatus2) {
  const Workspace here;
  expect_bad_input(here.ridgeline({}), "grade");
  expect_bad_input(here.ridgeline({"garde", "ridge"}), "Did you mean 'grade'?");
  expect_bad_input(here.ridgeline({"grade", "ridge", ".", "--out", "x", "--", "-p", "short"}),
                   "need --slurm");
  expect_bad_input(here.ridgeline({"package", "gradescope", "ridge", "--out", "x/"}), "name of a zip file");
  expect_bad_input(here.ridgeline({"package", "prairielearn", "ridge", "--out", "x"}), "--image");
  expect_bad_input(here.ridgeline({"grade", "ridge", "."}), "--out");
  expect_bad_input(here.ridgeline({"grade", "ridge", ".", "--out", "x", "--jobs", "0"}), "--jobs");
  expect_bad_input(here.ridgeline({"check", "--format", "pdf"}), "--format");
}

TEST(Usage, EveryCommandsHelpHasAnExample) {
  const Workspace here;
  for (const std::string command :
       {"grade", "export", "check", "verify", "handout", "package", "new", "doctor"}) {
    const Finished help = here.ridgeline({command, "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("Example: ridgeline " + command));
  }
}

}  // namespace
}  // namespace ridgeline::testing
