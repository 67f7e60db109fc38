#include <nlohmann/json.hpp>

#include "harness/archives.hpp"
#include "harness/matchers.hpp"
#include "harness/submissions.hpp"
#include "judge/text.hpp"
#include "platform/formats.hpp"
#include "sandbox/sandbox.hpp"
#include "spec/assignment.hpp"
#include "support/environment.hpp"
#include "support/errors.hpp"
#include "support/home.hpp"

namespace ridgeline::testing {
namespace {

using nlohmann::json;

Finished package(const Workspace& here, const std::string& platform,
                 const std::string& assignment = "ridge") {
  Words command{"package", platform, assignment, "--out", "package", "--seed", "a-test-seed"};
  if (platform == "prairielearn") command.emplace_back("--image=course/grader");
  return here.ridgeline(command);
}

std::string with_ridgeline_on_path() { return "PATH=" + home().string() + ":" + environment("PATH"); }

TEST(Package, HoldsNoSolutionAndKeepsItsSeed) {
  const Workspace here;
  const Words command{"package", "gradescope", "ridge", "--out", "a.zip"};
  ASSERT_EQ(here.ridgeline(command).status, 0);
  here.run({"sh", "-c", "unzip a.zip -d zip && tar -C zip -xf zip/ridgeline.tar.gz"});
  const Files files = files_in(here.path("zip"));
  ASSERT_TRUE(files.contains("grader/cli/main.cpp"));
  for (const auto& [name, text] : files) {
    for (const char* secret : {"without_intercept", "equal_columns", "leave_one_out_error"})
      EXPECT_FALSE(contains(text, secret)) << name;
  }
  ASSERT_EQ(here.ridgeline(command).status, 0);
  EXPECT_EQ(here.run({"unzip", "-p", "a.zip", "ridgeline.yaml"}).out, files.at("ridgeline.yaml"));
  EXPECT_THAT(here.ridgeline({"package", "gradescope", "ridge", "--out", "a.zip", "--seed", "x"}).err,
              HasSubstr("another seed"));
}

TEST(Package, RefusesASolutionThatWasLeftInTheStarter) {
  const Workspace here;
  here.ridgeline({"new", "a"});
  const std::string starter = here.read("a/starter/statistics.cpp");
  const std::string solution = here.read("a/reference/statistics.cpp");
  here.write("a/starter/statistics.cpp", solution);
  EXPECT_THAT(package(here, "gradescope", "a").err, HasSubstr("the starter earns points"));
  here.write("a/starter/statistics.cpp", starter + "#if 0\n" + solution + "#endif\n");
  EXPECT_THAT(package(here, "gradescope", "a").err, HasSubstr("of the reference"));
  EXPECT_FALSE(fs::exists(here.path("package")));
}

TEST(Package, OverwritesNothingElseAndMindsTheContainer) {
  const Workspace here;
  here.write("package", "a term's work");
  for (const char* platform : {"gradescope", "autolab"})
    EXPECT_THAT(package(here, platform).err, HasSubstr("is already there"));
  EXPECT_EQ(here.read("package"), "a term's work");
  here.ridgeline({"new", "large"});
  here.write("large/assignment.yaml", edited(here.read("large/assignment.yaml"), "512", "1024"));
  EXPECT_THAT(package(here, "gradescope", "large").err, HasSubstr("--memory-mb"));
}

TEST(Package, EndlessLoopsCannotOutlastThePlatformsTenMinutes) {
  for (const std::string& name : bundled_assignments())
    EXPECT_THAT(package(Workspace(), "gradescope", name).out, HasSubstr("a timeout of 10 minutes")) << name;
  const Workspace here;
  here.ridgeline({"new", "slow"});
  here.write("slow/assignment.yaml",
             edited(here.read("slow/assignment.yaml"), "cpu_seconds: 2", "cpu_seconds: 200"));
  EXPECT_THAT(package(here, "prairielearn", "slow").out, HasSubstr("where the platform allows 600"));
}

TEST(Package, GradescopeShowsTheQuestionsOnlyAfterPublication) {
  const Workspace here;
  ASSERT_EQ(package(here, "gradescope", "overfitting").status, 0);
  here.run({"unzip", "package", "assignment.pack"});
  here.write_all("submission", files_in(source_root() / "tests/samples/tuning/overfitting/plain-loops"));
  const json results =
      json::parse(here.ridgeline({"autograde", "gradescope", "assignment.pack", "submission"}).out);
  EXPECT_EQ(results.at("score"), 100);
  Words visibilities;
  for (const json& test : results.at("tests")) {
    if (contains(test.dump(), "what_to_monitor")) visibilities.push_back(test.at("visibility"));
  }
  EXPECT_THAT(visibilities, ElementsAre("after_published"));
}

TEST(Package, GradescopeDeductsForLatenessByItsOwnDates) {
  Result result;
  result.checks.resize(1);
  result.checks[0].score = result.checks[0].max_score = 100 * kOnePoint;
  const auto score = [&](const std::string& users, const std::string& due) {
    const std::string metadata = R"({"created_at": "2027-01-17T01:00:00.123456-08:00",
      "assignment": {"due_date": "2027-01-15T23:59:00.000000-08:00"}, "users": [)" +
                                 users + "]}";
    return json::parse(gradescope_results({result, result}, {"a", "A", "", {}, {10, 100, 0, due}}, metadata))
        .at("score");
  };
  EXPECT_EQ(score(R"({"name": "A"})", ""), 80);
  EXPECT_EQ(score(R"({}, {"assignment": {"due_date": "2027-01-16T23:59:00.000000-08:00"}})", ""), 90);
  EXPECT_EQ(score("", "2027-01-18 00:00Z"), 100);
  EXPECT_THROW(score("broken", ""), GraderError);
}

// As Autolab runs it: plain make, as the one unprivileged user who owns all the files.
TEST(Package, RunsOnAutolab) {
  if (Sandbox().confinement().landlock_abi == 0) GTEST_SKIP() << "this kernel has no Landlock";
  const Workspace here;
  ASSERT_EQ(package(here, "autolab").status, 0);
  here.write("job/Makefile", here.read("package/autograde-Makefile"));
  here.write("job/autograde.tar", here.read("package/autograde.tar"));
  here.run({"cmake", "--install", home(), "--prefix", here.path("image"), "--component", "ridgeline"});
  Words make{"env", "-C", "job", "make"};
  if (geteuid() == 0) {
    here.run({"chown", "-R", "65534:65534", "."});
    make.insert(make.begin(), {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"});
  }
  const auto output = [&](const std::string& hand_in, const std::string& landlock) {
    here.write("job/handin.zip", hand_in);
    return here
        .run(make, {"PATH=" + here.path("image/bin").string() + ":/usr/bin:/bin",
                    "MAKEFLAGS=", "MAKELEVEL=", "RIDGELINE_LANDLOCK_ABI=" + landlock})
        .out;
  };
  using ::testing::EndsWith;
  EXPECT_THAT(output(zip_of(example("copied-the-slide")), "1"),
              AllOf(HasSubstr("has the wrong sign"), EndsWith("\n{\"scores\":{\"ridge\":88.0}}\n")));
  const std::string reads_the_key =
      fmt::format(R"(if (fopen("{}", "r")) return -1;)", here.path("job/assignment.pack").string());
  EXPECT_THAT(output(zip_of(with_code(reads_the_key)), "1"), EndsWith(":100.0}}\n"));
  EXPECT_THAT(output(zip_of(example()), "0"), AllOf(HasSubstr("no Landlock"), EndsWith(":null}}\n")));
  EXPECT_THAT(output("no zip", "1"), AllOf(HasSubstr("is damaged"), EndsWith(":null}}\n")));
  fs::remove_all(here.path("image"));
  EXPECT_EQ(output(zip_of(example()), "1"), "{\"scores\":{\"ridge\":null}}\n");
}

TEST(Package, RunsOnPrairieLearn) {
  const Workspace here;
  ASSERT_EQ(package(here, "prairielearn").status, 0);
  const json options = here.read_json("package/info.json").at("externalGradingOptions");
  EXPECT_LE(options.at("timeout"), 600);
  fs::create_directory(here.path("grade"));
  fs::copy(here.path("package/tests"), here.path("grade/tests"));
  const auto results = [&](const std::string& hand_in) {
    here.write("grade/student/submission.zip", hand_in);
    EXPECT_EQ(
        here.run({"." + options.at("entrypoint").get<std::string>()}, {with_ridgeline_on_path()}).status, 0);
    return here.read_json("grade/results/results.json");
  };
  const json graded = results(zip_of(example("copied-the-slide")));
  EXPECT_EQ(graded.at("score"), 0.88);
  EXPECT_THAT(graded.at("tests").at(7).dump(),
              AllOf(HasSubstr(R"("points":0.0)"), HasSubstr("has the wrong sign")));
  const json unreadable = results("no zip");
  EXPECT_EQ(unreadable.at("gradable"), false);
  EXPECT_FALSE(unreadable.contains("score"));

  here.write("package/question.html", "the instructor's own words");
  here.write("package/info.json",
             edited(edited(here.read("package/info.json"), "Programming", "Week 3"), "course/", "old/"));
  ASSERT_EQ(package(here, "prairielearn").status, 0);
  EXPECT_THAT(here.read("package/info.json"), AllOf(HasSubstr("Week 3"), HasSubstr("course/grader")));
  EXPECT_EQ(here.read("package/question.html"), "the instructor's own words");

  here.write("package/info.json", edited(here.read("package/info.json"),
                                         "\"timeout\": " + options.at("timeout").dump(), "\"timeout\": 31"));
  ASSERT_EQ(package(here, "prairielearn").status, 0);
  EXPECT_EQ(here.read_json("package/info.json").at("externalGradingOptions").at("timeout"),
            options.at("timeout"));
}

}  // namespace
}  // namespace ridgeline::testing
