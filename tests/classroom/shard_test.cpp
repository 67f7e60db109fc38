#include "harness/matchers.hpp"
#include "harness/submissions.hpp"

namespace ridgeline::testing {
namespace {

class Shards : public ::testing::Test {
 protected:
  void SetUp() override {
    for (const char* name : {"all-right", "copied-the-slide", "crashes", "half-done", "penalizes-intercept"})
      here_.write_all(fs::path("class") / name, example(name));
    here_.write("class/damaged.zip", "no zip");
    here_.write("class/empty/notes.txt", "");
  }

  static Words command(const std::string& out, const Words& options) {
    Words words{ridgeline_program(), "grade", "ridge", "class", "--out", out};
    words.insert(words.end(), options.begin(), options.end());
    return words;
  }
  Finished grade(const std::string& out, const Words& options) const {
    return here_.run(command(out, options));
  }
  int export_status() const {
    return here_.ridgeline({"export", "out", "--format", "feedback", "--out", "f.zip"}).status;
  }

  Workspace here_;
};

TEST_F(Shards, AtOnceInOneFolderTheyGiveTheGradesOfOneRun) {
  std::vector<Started> shards;
  for (const char* shard : {"1/3", "2/3", "3/3"})
    shards.push_back(here_.start(command("out", {"--shard", shard})));
  for (const Started& shard : shards) EXPECT_EQ(shard.wait().status, 0);
  EXPECT_EQ(export_status(), 2);
  EXPECT_EQ(grade("out", {"--merge"}).status, 0);
  EXPECT_EQ(export_status(), 0);

  here_.write("whole/ridgeline.yaml", here_.read("out/ridgeline.yaml"));
  ASSERT_EQ(grade("whole", {}).status, 0);
  EXPECT_EQ(files_in(here_.path("out/results")), files_in(here_.path("whole/results")));
  EXPECT_EQ(here_.read("out/grades.csv"), here_.read("whole/grades.csv"));
}

TEST_F(Shards, AMissingOrOutdatedResultIsNamedAndHasNoScore) {
  ASSERT_EQ(grade("out", {"--seed", "a-test-seed"}).status, 0);
  here_.write_all("class/crashes", example());
  here_.write_all("class/new", example());
  const Finished merge = grade("out", {"--merge"});
  EXPECT_EQ(merge.status, 3);
  EXPECT_THAT(merge.out,
              AllOf(HasSubstr("crashes: grader_error: no result for the code as it is now"),
                    HasSubstr("new: grader_error: no result"), HasSubstr("No result yet for 2 students")));
  EXPECT_THAT(here_.read("out/grades.csv"),
              AllOf(HasSubstr("\ncrashes,grader_error,,,,"), HasSubstr("\nnew,grader_error,,,,"),
                    HasSubstr("\nall-right,graded,100,")));
  EXPECT_EQ(export_status(), 2);

  EXPECT_THAT(grade("out", {"--shard", "1/1"}).out, HasSubstr("→ 100, as the code changed"));
  EXPECT_EQ(grade("out", {"--merge"}).status, 0);
}

TEST_F(Shards, FoldersOfSeveralMachinesMergeOnlyWithOneSeed) {
  const std::string adjustments = "student,mark,reason\ncrashes,7,Oral exam\n";
  here_.write("out/adjustments.csv", adjustments);
  for (const std::string i : {"1", "2"}) {
    ASSERT_EQ(grade("part" + i, {"--shard", i + "/2", "--seed", "a-test-seed"}).status, 0);
    here_.write_all("out", files_in(here_.path("part" + i)));
  }
  EXPECT_THAT(grade("out", {"--merge"}).out, HasSubstr("Graded 5 of 7"));
  EXPECT_THAT(here_.read("out/grades.csv"), HasSubstr("\ncrashes,graded,7,"));
  for (const char* part : {"grades.csv", "index.html", "ridgeline.yaml", "results", "staff", "assignment"})
    EXPECT_EQ(fs::status(here_.path("out") / part).permissions() & fs::perms::others_all, fs::perms::none)
        << part;

  ASSERT_EQ(grade("other", {"--shard", "2/2"}).status, 0);
  here_.write_all("out", files_in(here_.path("other")));
  for (const Words& options : {Words{"--merge"}, Words{}})
    EXPECT_THAT(grade("out", options).err, HasSubstr("graded with different seeds"));
}

TEST_F(Shards, BadUsageWritesNothing) {
  for (const char* shard : {"0/2", "3/2", "2", "1/x", "1/2/3", "-1/2", ""})
    EXPECT_THAT(grade("out", {"--shard", shard}).err, HasSubstr("--shard")) << shard;
  EXPECT_THAT(grade("out", {"--merge"}).err, HasSubstr("holds no shards' results"));
  EXPECT_THAT(grade("out", {"second-class"}).err, HasSubstr("'second-class' was not expected"));
  EXPECT_THAT(here_.run(command("out", {"--slurm"}), {"PATH=/nowhere"}).err, HasSubstr("there is no sbatch"));
  EXPECT_FALSE(fs::exists(here_.path("out")));
}

}  // namespace
}  // namespace ridgeline::testing
