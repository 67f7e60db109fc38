// A student's life with the handout: no Ridgeline is used but to write it, and to compare verdicts.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <yaml-cpp/yaml.h>

#include <memory>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "harness/workspace.hpp"
#include "spec/assignment.hpp"
#include "support/strings.hpp"

namespace ridgeline::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* kRepo = "José's work [1]";

std::string sample(const std::string& name) {
  return read_file(source_root() / "tests/samples/handout" / name);
}

class BuiltHandout : public ::testing::Test {
 protected:
  static void SetUpTestSuite() {
    space = std::make_unique<Workspace>();
    ASSERT_EQ(space->ridgeline({"handout", "ridge", kRepo}).status, 0);
    // As git does on Windows.
    for (auto [name, text] : files_in(space->path(kRepo))) {
      replace_all(text, "\n", "\r\n");
      write(name, text);
    }
  }
  static void TearDownTestSuite() { space.reset(); }

  static void write(const fs::path& name, const std::string& text) { space->write(kRepo / name, text); }
  static std::string read(const fs::path& name) { return space->read(kRepo / name); }

  // Files that stay the same are not compiled again.
  static void work_on(const Files& sources) {
    const Files before = files_in(space->path(kRepo) / "src");
    for (const auto& [name, text] : before) {
      if (!sources.contains(name)) fs::remove(space->path(kRepo) / "src" / name);
    }
    for (const auto& [name, text] : sources) {
      if (!before.contains(name) || before.at(name) != text) write("src/" + name, text);
    }
  }

  static Finished run(Words command, const Words& environment = {}) {
    command.insert(command.begin(), {"env", "-C", kRepo});
    return space->run(command, environment);
  }
  static Finished check() { return run({"cmake", "-P", "check.cmake"}); }

  // "check: status score mistakes", from the last run's JUnit report.
  static Words local_verdicts() {
    pugi::xml_document report;
    EXPECT_TRUE(report.load_string(read("build/reports/junit.xml").c_str()));
    Words verdicts;
    for (const pugi::xpath_node& test : report.select_nodes("//testcase/properties")) {
      const auto fact = [&](const char* name) {
        return std::string(test.node().find_child_by_attribute("name", name).attribute("value").value());
      };
      verdicts.push_back(fact("check") + ": " + fact("verdict") + " " + fact("score") + " " +
                         fact("mistakes"));
    }
    return verdicts;
  }

  static Words graders_verdicts(const std::string& hand_in = "src") {
    const Finished checked =
        run({ridgeline_program(), "check", hand_in, "--assignment", "ridge", "--format=json"});
    const auto result = nlohmann::json::parse(checked.out);
    Words verdicts;
    for (const auto& check : result.at("checks")) {
      Words mistakes;
      for (const auto& mistake : check.at("mistakes")) mistakes.push_back(mistake.at("id"));
      verdicts.push_back(check.at("id").get<std::string>() + ": " + check.at("status").get<std::string>() +
                         " " + check.at("score").dump() + " " + joined(mistakes, " "));
    }
    return verdicts;
  }

  Files noisy_work() const {
    return {{"closed_form.cpp", ridge.starter.at("closed_form.cpp")},
            {"descent.cpp", sample("noisy_descent.cpp")}};
  }

  static inline std::unique_ptr<Workspace> space;
  const Assignment ridge = load_assignment("ridge");
};

TEST_F(BuiltHandout, StartsWithNothingWritten) {
  work_on(ridge.starter);
  const Finished checked = check();
  EXPECT_NE(checked.status, 0);
  ASSERT_THAT(checked.out, HasSubstr("ridge: 0 / 100 on the public cases")) << checked.err;
  EXPECT_THAT(local_verdicts(), ::testing::Each(HasSubstr("not_written")));
  EXPECT_EQ(local_verdicts(), graders_verdicts());
}

TEST_F(BuiltHandout, CtestListsEachCheckAndEndsWithTheScore) {
  work_on(noisy_work());
  ASSERT_EQ(run({"cmake", "-B", "build"}).status, 0);
  ASSERT_EQ(run({"cmake", "--build", "build"}).status, 0);
  const Finished tested = run({"ctest", "--test-dir", "build", "--output-on-failure", "-j2"});
  EXPECT_THAT(tested.out, HasSubstr("out of " + std::to_string(ridge.checks.size())));
  EXPECT_THAT(tested.out, ContainsRegex("ridge.penalized_cost \\.+ +Passed"));
  EXPECT_THAT(tested.out, HasSubstr("history[0] is"));
  EXPECT_THAT(tested.out + tested.err, ContainsRegex("ridge: [1-9][0-9] / 100 on the public cases"));

  write("src/closed_form.cpp", "// changed\n" + ridge.starter.at("closed_form.cpp"));
  const Finished stale = run({"ctest", "--test-dir", "build", "--output-on-failure", "-R", "penalized_cost"});
  EXPECT_NE(stale.status, 0);
  EXPECT_THAT(stale.out, HasSubstr("has changed since it was last built"));
}

TEST_F(BuiltHandout, TheGitHubWorkflowAnnotatesAndObeysNoStudentOutput) {
  work_on(noisy_work());
  std::string script;
  for (const auto& step : YAML::Load(read(".github/workflows/check.yml"))["jobs"]["check"]["steps"]) {
    if (step["id"].as<std::string>("") == "check") script = step["run"].as<std::string>();
  }
  const Finished job =
      run({"bash", "-e", "-c", script}, {"GITHUB_STEP_SUMMARY=" + space->path("summary").string()});
  EXPECT_EQ(job.status, 1);
  EXPECT_THAT(space->read("summary"), HasSubstr("| `penalized_cost` | ✅ passed | 10 / 10 |"));

  const std::string token = job.out.substr(std::string("::stop-commands::").size(), 32);
  ASSERT_THAT(job.out, ::testing::StartsWith("::stop-commands::" + token + "\n"));
  const std::size_t resumed = job.out.find("\n::" + token + "::\n");
  ASSERT_NE(resumed, std::string::npos);
  EXPECT_THAT(job.out.substr(0, resumed), HasSubstr("::error::forged"));
  const std::string obeyed = job.out.substr(resumed + token.size() + 6);
  EXPECT_THAT(obeyed, HasSubstr("title=gradient_descent%3A history::history[0] is"));
  for (const std::string_view line : split(obeyed, '\n'))
    EXPECT_THAT(std::string(line), ::testing::StartsWith("::error file=src/descent.cpp,line=19,"));
}

TEST_F(BuiltHandout, TheGitLabJobLeavesItsReport) {
  work_on(noisy_work());
  const YAML::Node job = YAML::Load(read(".gitlab-ci.yml"))["check"];
  EXPECT_EQ(run({"sh", "-e", "-c", joined(job["script"].as<Words>(), "\n")}).status, 1);
  EXPECT_THAT(read(job["artifacts"]["reports"]["junit"].as<std::string>()), HasSubstr("<failure"));
  EXPECT_EQ(local_verdicts(), graders_verdicts());
  EXPECT_THAT(joined(local_verdicts()), HasSubstr("history-bare-loss"));
}

TEST_F(BuiltHandout, Classroom50GetsItsResultAndAStatusOfZero) {
  work_on(noisy_work());
  const Finished graded = run({"python3", ".ridgeline/autograder.py"},
                              {"CLASSROOM=ml", "ASSIGNMENT=hw1", "OWNER=ada", "SUBMISSION_TAG=submit/1",
                               "COMMIT_URL=commit", "RELEASE_URL=release", "REVIEW_URL=review"});
  ASSERT_EQ(graded.status, 0) << graded.err;
  const auto result = nlohmann::json::parse(read("result.json"));
  Words keys;
  for (const auto& item : result.items()) keys.push_back(item.key());
  EXPECT_THAT(keys, ::testing::UnorderedElementsAre("schema", "classroom", "assignment", "assignment_type",
                                                    "owner", "submission", "commit", "release", "review",
                                                    "datetime", "score", "max-score", "tests"));
  EXPECT_EQ(result.at("max-score").dump(), "100");
  EXPECT_THAT(graded.out, HasSubstr("ridge: " + result.at("score").dump() + " / 100"));
  EXPECT_EQ(result.at("tests").at(6).dump(),
            R"({"max-score":10,"passed":true,"score":10,"test-name":"penalized_cost"})");
}

TEST_F(BuiltHandout, ABrokenFileCostsOnlyItsOwnChecks) {
  Files sources = noisy_work();
  sources["closed_form.cpp"] = "\n\nint oops = nowhere;\n" + sources["closed_form.cpp"];
  work_on(sources);
  EXPECT_THAT(check().out, HasSubstr("closed_form.cpp:3: error"));
  EXPECT_EQ(local_verdicts(), graders_verdicts());
  EXPECT_THAT(read("build/reports/annotations.txt"), HasSubstr("::error file=src/closed_form.cpp,line=3,"));
}

TEST_F(BuiltHandout, EveryKindOfFaultGetsTheGradersVerdict) {
  work_on(
      {{"closed_form.cpp", sample("faulty_closed_form.cpp")}, {"descent.cpp", sample("faulty_descent.cpp")}});
  const Finished checked = check();
  EXPECT_THAT(checked.out, HasSubstr("The stack overflowed")) << checked.err;
  EXPECT_THAT(checked.out, HasSubstr("needs never_defined, which is declared but not defined"));
  EXPECT_EQ(local_verdicts(), graders_verdicts());
}

TEST_F(BuiltHandout, ASolutionWithAMainAndHelpersGetsFullMarksAndIsHandedIn) {
  // Each file has a which() of its own, and aborts if it is given the other's.
  const auto with_helper = [](const std::string& text, const std::string& n) {
    return text + "#include \"extra.h\"\nint which() { return " + n +
           "; }\nstatic const int kSeen = which() == " + n + " && shared() == 7 ? 0 : (std::abort(), 1);\n";
  };
  Files sources = ridge.styles.at("explicit-inverse");
  sources["closed_form.cpp"] = with_helper(sources["closed_form.cpp"], "1");
  sources["descent.cpp"] = with_helper(sources["descent.cpp"], "2") + "int main() { return 1; }\n";
  sources["lib/extra.h"] = "int shared();\n";
  sources["lib/my extra.cc"] = "int shared() { return 7; }\nint main() {}\n";
  sources["old/descent.cpp"] = "does not compile";
  sources["notes.txt"] = "private";
  work_on(sources);
  const Finished checked = check();
  EXPECT_EQ(checked.status, 0) << checked.err;
  EXPECT_THAT(checked.out, ::testing::EndsWith("ridge: 100 / 100 on the public cases\n"));

  ASSERT_EQ(run({"cmake", "--build", "build", "--target", "submit"}).status, 0);
  EXPECT_EQ(run({"cmake", "-E", "tar", "tf", "submission.zip"}).out,
            "closed_form.cpp\ndescent.cpp\nlib/extra.h\nlib/my extra.cc\n");
  EXPECT_EQ(local_verdicts(), graders_verdicts("submission.zip"));
}

TEST_F(BuiltHandout, AnEditedHeaderFailsWithTheReasonAndTheCure) {
  write("include/ridge.hpp", edited(ridge.header.text, "int degree", "long degree"));
  const Finished refused = check();
  EXPECT_NE(refused.status, 0);
  EXPECT_THAT(refused.err, HasSubstr("include/ridge.hpp differs from the course's header"));
  EXPECT_THAT(refused.err, HasSubstr("cmake -E copy .ridgeline/header.txt include/ridge.hpp"));
  EXPECT_THAT(refused.out, Not(HasSubstr("/ 100")));
  run({"cmake", "-E", "copy", ".ridgeline/header.txt", "include/ridge.hpp"});
  EXPECT_EQ(run({"cmake", "--build", "build", "--target", "header_is_unchanged"}).status, 0);
}

}  // namespace
}  // namespace ridgeline::testing
