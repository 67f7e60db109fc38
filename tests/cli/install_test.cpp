#include "harness/matchers.hpp"
#include "harness/submissions.hpp"
#include "support/home.hpp"
#include "support/strings.hpp"

namespace ridgeline::testing {
namespace {

void install(const Workspace& here, const std::string& component) {
  const Finished run =
      here.run({"cmake", "--install", home(), "--prefix", here.path("a prefix"), "--component", component});
  ASSERT_EQ(run.status, 0);
  EXPECT_EQ(run.err, "");
}

TEST(Install, TheProgramAloneHoldsNoSolutionAndTheCourseIsClosed) {
  const Workspace here;
  const std::string program = "a prefix/bin/ridgeline";
  install(here, "ridgeline");
  EXPECT_EQ(here.run({"grep", "-rlE", "without_intercept|leave_one_out_error|9999θ", "a prefix"}).out, "");
  EXPECT_THAT(here.run({program, "verify", "ridge"}).err, HasSubstr("they come with ridgeline-course"));
  EXPECT_EQ(here.run({program, "new", "own"}).status, 0);
  EXPECT_EQ(here.run({program, "verify", "own"}).status, 0);

  install(here, "course");
  EXPECT_EQ(fs::status(here.path("a prefix/share/ridgeline/course")).permissions(), fs::perms::owner_all);
  fs::rename(here.path("a prefix"), here.path("moved"));
  here.write_all("class/s", example());
  EXPECT_THAT(here.run({"moved/bin/ridgeline", "grade", "ridge", "class", "--out", "out"}).out,
              HasSubstr("1 with full marks"));
  if (geteuid() != 0) return;
  fs::permissions(here.path(), fs::perms{0755});
  EXPECT_THAT(here.run({"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "moved/bin/ridgeline",
                        "new", "x", "--from", "ridge"})
                  .err,
              HasSubstr("is closed to you"));
}

TEST(Install, TheManPageHasEveryCommandAndOption) {
  const Workspace here;
  const Finished page =
      here.run({"man", "--warnings", "--nh", "--local-file", home() / "ridgeline.1.gz"}, {"MANWIDTH=200"});
  EXPECT_EQ(page.err, "");
  EXPECT_THAT(page.out, AllOf(HasSubstr(std::string(trimmed(here.ridgeline({"--version"}).out))),
                              HasSubstr("ridgeline package PLATFORM ASSIGNMENT"), HasSubstr("--mutate"),
                              HasSubstr("--format {canvas,moodle,feedback,sources}"),
                              Not(HasSubstr("ridgeline task"))));
}

TEST(Install, BashCompletesCommandsOptionsChoicesAndAssignments) {
  const Workspace here;
  install(here, "ridgeline");
  here.write("a prefix/share/ridgeline/course/assignments/ridge/assignment.yaml", "");
  const auto completions = [&](const Words& words) {
    Words command{"bash", "-c", R"(source "a prefix/share/bash-completion/completions/ridgeline"
      PATH=$PWD/a\ prefix/bin:$PATH COMP_WORDS=(ridgeline "$@") COMP_CWORD=$#
      _ridgeline ridgeline "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo -n "${COMPREPLY[*]}")",
                  "bash"};
    command.insert(command.end(), words.begin(), words.end());
    return here.run(command).out;
  };
  EXPECT_EQ(completions({""}), "--help --version grade export check handout package new verify doctor");
  EXPECT_EQ(completions({"grade", "--s"}), "--seed --shard --slurm");
  EXPECT_EQ(completions({"check", "--format", "j"}), "json junit");
  EXPECT_EQ(completions({"package", "g"}), "gradescope");
  EXPECT_EQ(completions({"verify", "r"}), "ridge");
  EXPECT_EQ(completions({"grade", "ridge", "--out", ""}), "");
}

}  // namespace
}  // namespace ridgeline::testing
