#include <csignal>

#include "classroom/cluster.hpp"
#include "harness/matchers.hpp"
#include "harness/submissions.hpp"
#include "judge/text.hpp"

namespace ridgeline::testing {
namespace {

class Slurm : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!Cluster::can_start()) GTEST_SKIP() << "needs root, and Slurm's packages";
    cluster_.emplace();
  }

  // Each slow student holds a task up for some seconds. With two tasks, the first has the even ones.
  void write_class(bool slow) const {
    for (int i = 0; i < 6; ++i) {
      Files files = slow && i >= 2 ? with_code("if (y.size() == 12) sleep(2);", "#include <unistd.h>")
                                   : example(i % 3 == 0 ? "penalizes-intercept" : "crashes");
      files["note.hpp"] = "// " + std::to_string(i);
      here_.write_all("class/s" + std::to_string(i), files);
    }
    here_.write("class/t.zip", "damaged");
  }

  Started submit(const Words& for_sbatch = {}) const {
    Words command{ridgeline_program(), "grade",  "ridge", "class",   "--out",   "out", "--seed",
                  "a-test-seed",       "--jobs", "1",     "--slurm", "--tasks", "2",   "--",
                  "--partition",       "grading"};
    command.insert(command.end(), for_sbatch.begin(), for_sbatch.end());
    return here_.start(command, cluster_->environment());
  }

  bool has_result(const std::string& student) const {
    return fs::exists(here_.path("out/results/" + student + ".json"));
  }

  void expect_the_grades_of_a_local_run() const {
    ASSERT_EQ(here_.ridgeline({"grade", "ridge", "class", "--out", "local", "--seed", "a-test-seed"}).status,
              0);
    for (const auto& [name, text] : files_in(here_.path("local/results"))) {
      Result result = result_from_json(here_.read("out/results/" + name));
      // A task that is being stopped may record a fault, which is no score, before it ends.
      std::erase_if(result.history, [](const EarlierScore& earlier) { return !earlier.score; });
      EXPECT_EQ(result_to_json(result), text);
    }
    EXPECT_EQ(files_in(here_.path("out/feedback")), files_in(here_.path("local/feedback")));
    EXPECT_EQ(here_.read("out/grades.csv"), here_.read("local/grades.csv"));
  }

  Workspace here_;
  std::optional<Cluster> cluster_;
};

TEST_F(Slurm, GradesWhatWasFrozenAsALocalRunDoes) {
  write_class(false);
  const Finished refused = submit({"--no-such-option"}).wait();
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("--no-such-option"));

  const Started run = submit({"--hold"});
  ASSERT_TRUE(
      eventually([&] { return contains(read_file(run.out), "Slurm job 1 grades 7 students in 2 tasks"); }));
  fs::rename(here_.path("class"), here_.path("away"));
  cluster_->run({"scontrol", "release", "1"});
  const Finished finished = run.wait();
  EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
  fs::rename(here_.path("away"), here_.path("class"));
  expect_the_grades_of_a_local_run();

  EXPECT_THAT(submit().wait().out, AllOf(Not(HasSubstr("Slurm job")), HasSubstr("Graded 6 of 7")));
  here_.write_all("class/s1", example());
  EXPECT_THAT(submit().wait().out,
              AllOf(HasSubstr("grades 1 student in 1 task"), HasSubstr("→ 100, as the code changed")));
}

TEST_F(Slurm, ACancelledTaskIsNamedAndARequeuedOneLosesNothing) {
  write_class(true);
  const Started run = submit();
  ASSERT_TRUE(eventually([&] { return has_result("s0") && has_result("s1"); }));
  cluster_->run({"scancel", "1_2"});
  ASSERT_EQ(cluster_->run({"scontrol", "requeue", "1_1"}).status, 0);
  const auto first_written = fs::last_write_time(here_.path("out/results/s0.json"));
  const Finished finished = run.wait();
  EXPECT_EQ(finished.status, 3);
  EXPECT_THAT(finished.out, HasSubstr("s5: grader_error: no result"));
  EXPECT_THAT(here_.read("out/grades.csv"),
              AllOf(HasSubstr("\ns4,graded,100,"), HasSubstr("\ns5,grader_error,,,,")));
  EXPECT_THAT(here_.read("out/slurm/1-1.log"), HasSubstr("REQUEUE"));
  EXPECT_EQ(fs::last_write_time(here_.path("out/results/s0.json")), first_written);

  EXPECT_EQ(submit().wait().status, 0);
  expect_the_grades_of_a_local_run();
}

TEST_F(Slurm, AJobThatALaterRunHasReplacedDoesNothing) {
  write_class(false);
  const Started run = submit({"--hold"});
  ASSERT_TRUE(eventually([&] { return contains(read_file(run.out), "Slurm job 1"); }));
  EXPECT_THAT(grade_class(here_).err, HasSubstr("another run is writing"));
  kill(run.id, SIGINT);
  run.wait();
  here_.write_all("class/s0", example());
  ASSERT_EQ(grade_class(here_).status, 0);
  cluster_->run({"scontrol", "release", "1"});
  EXPECT_TRUE(eventually([&] {
    return contains(read_file_if_present(here_.path("out/slurm/1-1.log")).value_or(""), "A later run");
  }));
  EXPECT_EQ(stored_result(here_, "s0").score(), 100 * kOnePoint);
}

}  // namespace
}  // namespace ridgeline::testing
