// Faults of the machine, and runs that are cut short.
#include <csignal>
#include <fstream>

#include "harness/matchers.hpp"
#include "harness/submissions.hpp"
#include "judge/text.hpp"
#include "support/home.hpp"
#include "support/strings.hpp"

namespace ridgeline::testing {
namespace {

// Processes that work in the workspace or below it, as the grader, its supervisors and their children all do.
int processes_in(const fs::path& folder) {
  int count = 0;
  for (const fs::directory_entry& process : fs::directory_iterator("/proc")) {
    std::error_code gone;
    if (fs::read_symlink(process.path() / "cwd", gone).string().starts_with(folder.string())) ++count;
  }
  return count;
}

// Every fifth student misbehaves. The comments make each a job of its own.
void write_class(const Workspace& here, int size) {
  const Words trouble{"for (;;) {}", "std::abort();",
                      "for (std::vector<Matrix> v;;) v.push_back(Matrix::Zero(999, 999));", "return 1;"};
  for (int i = 0; i < size; ++i) {
    Files files = i % 5 == 0 ? with_code(trouble[i / 5 % trouble.size()]) : example();
    files["note.hpp"] = "// " + std::to_string(i);
    here.write_all("class/s" + std::to_string(100 + i), files);
  }
}

Words grade_into(const std::string& out, const std::string& jobs) {
  return {ridgeline_program(), "grade", "ridge", "class",  "--seed",
          "a-test-seed",       "--out", out,     "--jobs", jobs};
}

TEST(Interruption, TheScoresAreTheSameWithAnyJobsAndAfterKills) {
  const Workspace here;
  write_class(here, 20);
  ASSERT_EQ(here.run(grade_into("one", "1"), {"RIDGELINE_CACHE=cache1"}).status, 0);

  for (const int signal : {SIGKILL, SIGINT}) {
    const fs::path results = here.path("many/results");
    const auto stored = [&] {
      return fs::exists(results) ? std::distance(fs::directory_iterator(results), {}) : 0;
    };
    const auto before = stored();
    const Started run = here.start(grade_into("many", "8"), {"RIDGELINE_CACHE=cache8"});
    ASSERT_TRUE(eventually([&] { return stored() > before + 1 || stored() == 20; }));
    std::string command_line;
    std::getline(std::ifstream("/proc/" + std::to_string(run.id) + "/cmdline"), command_line);
    EXPECT_THAT(command_line, Not(HasSubstr("a-test-seed")));
    kill(-run.id, signal);
    run.wait();
    EXPECT_TRUE(eventually([&] { return processes_in(here.path()) == 0; }));
    for (const auto& [name, text] : files_in(results))
      EXPECT_TRUE(name.starts_with('.') || text == here.read("one/results/" + name));
  }
  ASSERT_EQ(here.run(grade_into("many", "8"), {"RIDGELINE_CACHE=cache8"}).status, 0);
  EXPECT_EQ(files_in(here.path("many/results")), files_in(here.path("one/results")));
  EXPECT_EQ(here.read("many/grades.csv"), here.read("one/grades.csv"));
  EXPECT_TRUE(fs::is_empty(here.path("cache8/work")));
}

TEST(Interruption, ASecondRunOnOneFolderIsRefused) {
  const Workspace here;
  EXPECT_EQ(graded(here, example()).score(), 100 * kOnePoint);
  const Descriptor first_run = try_lock(here.path("out/.lock"));
  const Finished second = grade_class(here);
  EXPECT_EQ(second.status, 3);
  EXPECT_THAT(second.err, HasSubstr("another run is writing"));
}

TEST(MachineFault, ACheckThatIsStoppedFromOutsideIsNoCrash) {
  const Workspace here;
  here.write_all("class/s", with_code("sleep(2);", "#include <unistd.h>"));
  const Started run = here.start(grade_into("out", "1"), {"RIDGELINE_CACHE=cache"});
  // Once the key is made, the only runners in this workspace are theirs.
  ASSERT_TRUE(eventually([&] { return fs::exists(here.path("out/.run-in-progress")); }));
  ASSERT_TRUE(eventually([&] {
    for (const fs::directory_entry& process : fs::directory_iterator("/proc")) {
      std::error_code gone;
      if (fs::read_symlink(process.path() / "cwd", gone).string().starts_with(here.path().string()) &&
          fs::read_symlink(process.path() / "exe", gone).filename() == "ridgeline-runner") {
        kill(std::stoi(process.path().filename()), SIGTERM);
      }
    }
    return fs::exists(here.path("out/results/s.json"));
  }));
  EXPECT_EQ(run.wait().status, 3);
  EXPECT_EQ(stored_result(here, "s").status, Status::GraderError);
}

TEST(MachineFault, AnUnwritableFolderIsStatus3) {
  const Workspace here;
  here.write_all("class/s", example());
  EXPECT_EQ(here.ridgeline({"grade", "ridge", "class", "--out", "/proc/nowhere"}).status, 3);
  EXPECT_THAT(grade_class(here, {}, {"RIDGELINE_CACHE=/proc/nowhere"}).err, HasSubstr("Set RIDGELINE_CACHE"));
}

TEST(MachineFault, ABrokenCompilerIsNeverAZero) {
  const Workspace here;
  here.write("home/keep", "");
  here.run({"cp", "-a", ridgeline_program(), home() / "lib", "home/"});
  fs::create_directory_symlink(home() / "share", here.path("home/share"));
  here.write_all("class/s", example());
  const Words grade{"home/ridgeline", "grade", "ridge", "class", "--out", "out"};
  ASSERT_EQ(here.run(grade, {"RIDGELINE_CACHE=cache"}).status, 0);

  // With no warm header the student's file goes to g++, and that cannot be started.
  fs::remove(here.path("home/lib/ridgeline/warm.pch"));
  const std::string settings = here.read("home/lib/ridgeline/toolchain.yaml");
  for (const char* compiler : {"gcc: '/no/such/g++' #", "gcc: '/usr/bin/readelf' #"}) {
    here.write("home/lib/ridgeline/toolchain.yaml", edited(settings, "\ngcc:", std::string("\n") + compiler));
    here.write_all("class/late", example("half-done"));
    const Finished run = here.run(grade, {"RIDGELINE_CACHE=cache"});
    EXPECT_EQ(run.status, 3) << run.out << run.err;
    EXPECT_TRUE(!fs::exists(here.path("out/results/late.json")) ||
                stored_result(here, "late").status == Status::GraderError);
    EXPECT_EQ(stored_result(here, "s").score(), 100 * kOnePoint);
    EXPECT_THAT(here.run({"home/ridgeline", "doctor"}).out, HasSubstr("✗ compiler"));
  }
}

TEST(MachineFault, ACompilerThatIsShortOfMemoryIsNeverAZero) {
  const Workspace here;
  here.write_all("class/s", example());
  ASSERT_EQ(grade_class(here, {}, {"RIDGELINE_CACHE=cache"}).status, 0);
  here.write_all("class/s", example("half-done"));
  EXPECT_EQ(
      grade_class(here, {}, {"RIDGELINE_CACHE=cache", "RIDGELINE_COMPILER=g++", "RIDGELINE_COMPILER_MB=60"})
          .status,
      3);
  EXPECT_THAT(stored_result(here, "s").message, HasSubstr("needs more than the 60 MB"));
}

// The disk is a small tmpfs in a mount namespace of the test's own. It fills at another step for each size.
TEST(MachineFault, AFullDiskIsNeverAZeroAndTheNextRunResumes) {
  const Workspace here;
  fs::create_directory(here.path("disk"));
  if (here.run({"unshare", "--mount", "mount", "-t", "tmpfs", "none", "disk"}).status != 0)
    GTEST_SKIP() << "cannot mount";
  here.write_all("class/s", example());
  here.write("fill.sh", R"(
    mount -t tmpfs -o size=200m none disk
    grade() { "$1" grade ridge class --out disk/out --seed 1; echo "status $?"; cat disk/out/results/*.json | grep -m1 '"score"'; }
    grade "$1"
    for spare in 0 8 20 40 80 160; do
      echo "// $spare" >> class/s/descent.cpp
      rm -f disk/filler disk/out/results/s.json
      dd if=/dev/zero of=disk/filler bs=1M
      truncate -s "-${spare}K" disk/filler
      grade "$1"
    done
    rm disk/filler
    echo last; grade "$1")");
  const Finished run = here.run({"unshare", "--mount", "bash", "fill.sh", ridgeline_program()},
                                {"RIDGELINE_CACHE=disk/cache"});
  EXPECT_THAT(run.out, HasSubstr("status 3"));
  for (const std::string_view line : split(run.out, '\n'))
    EXPECT_TRUE(!contains(line, "\"score\"") || contains(line, "100")) << run.out;
  EXPECT_THAT(run.out.substr(run.out.find("last")), HasSubstr("status 0\n  \"score\": 100"));
}

}  // namespace
}  // namespace ridgeline::testing
