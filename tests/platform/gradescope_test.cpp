// The zip is unpacked into Gradescope's layout under a temporary root, and both of its scripts are run.
#include <nlohmann/json.hpp>

#include "harness/matchers.hpp"
#include "harness/submissions.hpp"
#include "harness/tools.hpp"
#include "support/environment.hpp"
#include "support/strings.hpp"

namespace ridgeline::testing {
namespace {

using nlohmann::json;

// The compilers of Ubuntu 22.04, unless scripts/try-libraries has asked for more.
std::string stand_ins(const Workspace& here) {
  if (std::string asked = environment("GRADESCOPE_CMAKE_OPTIONS"); !asked.empty()) return asked;
  if (find_tool(here, {"g++-11"}).empty() || find_tool(here, {"clang++-14"}).empty()) return "";
  return "-DCMAKE_CXX_COMPILER=g++-11 -DRIDGELINE_GCC=/usr/bin/g++-11 -DRIDGELINE_CLANG=/usr/bin/clang++-14";
}

class BuiltOnGradescope : public ::testing::Test {
 protected:
  static const Workspace& root() {
    static const Workspace kRoot;
    return kRoot;
  }

  static void SetUpTestSuite() {
    fs::permissions(root().path(), fs::perms{0755});
    ASSERT_EQ(root()
                  .ridgeline({"package", "gradescope", "ridge", "--out", "a.zip", "--seed", "a-test-seed"})
                  .status,
              0);
    fs::create_directory(root().path("autograder"));
    ASSERT_EQ(root().run({"unzip", "a.zip", "-d", "autograder/source"}).status, 0);
    fs::copy(root().path("autograder/source/run_autograder"), root().path("autograder"));
    const Finished setup =
        root().run({"bash", "autograder/source/setup.sh"}, {"CMAKE_OPTIONS=" + stand_ins(root())});
    ASSERT_EQ(setup.status, 0) << setup.out << setup.err;
    EXPECT_THAT(setup.out, AllOf(HasSubstr("✓ fast path"), HasSubstr("The starter builds and runs")));
  }

  static Finished run_on(const Files& submission, Words environment = {}) {
    fs::remove_all(root().path("autograder/submission"));
    root().write_all("autograder/submission", submission);
    fs::permissions(root().path("autograder"), fs::perms{0755});
    if (geteuid() == 0) environment.emplace_back("RIDGELINE_LANDLOCK_ABI=0");
    return root().run({"env", "-C", "autograder", "./run_autograder"}, environment);
  }

  static json results_of(const Files& submission) {
    const Finished run = run_on(submission);
    EXPECT_EQ(run.status, 0) << run.err;
    return root().read_json("autograder/results/results.json");
  }

  static std::string shown_at_once(json results) {
    std::erase_if(results.at("tests").get_ref<json::array_t&>(),
                  [](const json& test) { return test.at("visibility") != "visible"; });
    results.erase("score");
    return results.dump();
  }
};

TEST_F(BuiltOnGradescope, GivesTheScoresOfALocalRun) {
  const Workspace local;
  local.write_all("class", files_in(source_root() / "examples/class"));
  // Plain g++ needs more memory than there is for either, and clang 14 cannot compile the second.
  for (const std::string heavy : {"svd-and-centring", "modern-auto"})
    local.write_all("class/" + heavy, files_in(source_root() / "tests/samples/tuning/ridge" / heavy));
  ASSERT_EQ(grade_class(local).status, 0);
  for (const fs::directory_entry& student : fs::directory_iterator(local.path("class"))) {
    const json results = results_of(files_in(student));
    EXPECT_EQ(results.at("score"),
              local.read_json("out/results/" + student.path().filename().string() + ".json").at("score"))
        << student;
    double sum = 0;
    for (const json& test : results.at("tests")) sum += test.value("score", 0.0);
    EXPECT_EQ(results.at("score"), sum);
  }
}

TEST_F(BuiltOnGradescope, WhatShowsAtOnceTellsNothingOfTheHiddenCases) {
  const json wrong = results_of(example("copied-the-slide"));
  EXPECT_EQ(wrong.at("test_output_format"), "text");
  EXPECT_THAT(shown_at_once(wrong),
              AllOf(HasSubstr("88 / 100 on the public cases"), HasSubstr("has the wrong sign")));

  // The first public case's y(0) is printed, and then it is the only one of that size to be answered.
  const std::string printed =
      check_of(graded(with_code(R"(if (y.size() == 12) printf("%a", y(0)); return -1;)")), "rms_error")
          .printed;
  const json hidden_crash =
      results_of(with_code("if (y.size() == 12 && y(0) != " + printed + ") std::abort();"));
  EXPECT_EQ(hidden_crash.at("score"), 94);
  EXPECT_EQ(shown_at_once(hidden_crash), shown_at_once(results_of(example())));
}

TEST_F(BuiltOnGradescope, StudentCodeReachesNeitherTheKeyNorTheResults) {
  root().write("autograder/submission_metadata.json", "{}");
  std::string code = R"(
    for (const char* file : {"@/source/assignment.pack", "@/source/ridgeline.yaml", "@/submission_metadata.json"})
      if (fopen(file, "r")) return -1;
    if (fopen("@/results/results.json", "w")) return -1;)";
  replace_all(code, "@", root().path("autograder").string());
  EXPECT_EQ(results_of(with_code(code)).at("score"), 100);
  const json included = results_of(
      with_code("", "#include \"" + root().path("autograder/source/ridgeline.yaml").string() + "\""));
  EXPECT_THAT(included.dump(), AllOf(HasSubstr("not among the files"), Not(HasSubstr("Keep this file"))));
}

TEST_F(BuiltOnGradescope, AFaultWritesNoScoreAndAnEmptyHandInIsTold) {
  EXPECT_THAT(results_of({{"report.pdf", ""}}).at("output").get<std::string>(),
              HasSubstr("no C++ source file"));
  const fs::path runner = root().path("autograder/source/ridgeline/lib/ridgeline/ridgeline-runner");
  fs::rename(runner, root().path("runner"));
  EXPECT_EQ(run_on(with_code("/* not in the cache */")).status, 3);
  EXPECT_FALSE(fs::exists(root().path("autograder/results/results.json")));
  fs::rename(root().path("runner"), runner);
}

}  // namespace
}  // namespace ridgeline::testing
