#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "handout/briefing.hpp"
#include "harness/tools.hpp"
#include "harness/workspace.hpp"
#include "spec/assignment.hpp"
#include "support/strings.hpp"

namespace ridgeline::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

// NOLINTNEXTLINE(misc-multiple-inheritance): a fixture that is its own folder
class HandoutCommand : public ::testing::Test, public Workspace {
 protected:
  void hand_out() const {
    const Finished made = ridgeline({"handout", "ridge", "repo"});
    ASSERT_EQ(made.status, 0) << made.err;
  }

  // The instructor's own copy of ridge, with another text.
  Finished hand_out_with_text(const std::string& text) const {
    write("mine/assignment.yaml", read_file(ridge.folder / "assignment.yaml"));
    write("mine/handout.md", text);
    return ridgeline({"handout", "mine", "repo"});
  }

  Finished check_in(const std::string& folder, const Words& options = {}) const {
    Words command{"env", "-C", folder, ridgeline_program(), "check"};
    command.insert(command.end(), options.begin(), options.end());
    return run(command);
  }

  const Assignment ridge = load_assignment("ridge");
};

TEST_F(HandoutCommand, HoldsTheTaskHeaderStarterAndOnlyPublicCases) {
  hand_out();
  EXPECT_THAT(
      read("repo/README.md"),
      AllOf(StartsWith(ridge.handout.substr(0, ridge.handout.find("@points")) + "50 points"),
            HasSubstr(ridge.handout.substr(ridge.handout.rfind('@') + 1)), Not(HasSubstr("@points"))));
  EXPECT_EQ(read("repo/include/ridge.hpp"), ridge.header.text);
  EXPECT_EQ(files_in(path("repo/src")), ridge.starter);
  const Key key = briefing_from_text(read(fs::path("repo") / kBriefingFile)).key;
  ASSERT_EQ(key.checks.size(), ridge.checks.size());
  for (const KeyedCheck& keyed : key.checks) EXPECT_EQ(keyed.public_count(), keyed.cases.size());
  for (const auto& [name, text] : files_in(path("repo"))) {
    EXPECT_THAT(text, Not(HasSubstr(source_root().string()))) << name;
    EXPECT_THAT(text, Not(HasSubstr("define_cases"))) << name;
  }
}

TEST_F(HandoutCommand, RefusesASolutionInTheText) {
  std::string quoted = "# Task\n" + ridge.reference.at("descent.cpp");
  replace_all(quoted, "\n", "\n    ");
  const Finished refused = hand_out_with_text(quoted);
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("README.md would hold"));
  EXPECT_FALSE(fs::exists(path("repo")));
}

TEST_F(HandoutCommand, RefusesAPathOfThisMachine) {
  const Finished refused = hand_out_with_text("See " + fs::canonical(path()).string() + "/mine/notes.txt");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("would hold the path"));
}

TEST_F(HandoutCommand, RefusesAStarterThatEarnsPoints) {
  write("course/mine/ridge/assignment.yaml", read_file(ridge.folder / "assignment.yaml"));
  write_all("course/student_template/ridge", ridge.styles.at("explicit-inverse"));
  const Finished refused = ridgeline({"handout", "course/mine/ridge", "repo"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("the starter earns points"));
}

TEST_F(HandoutCommand, RefusesAFolderThatHoldsTheCases) {
  write("repo/mine/assignment.yaml", read_file(ridge.folder / "assignment.yaml"));
  write_all("repo/mine", ridge.cases);
  const Finished refused = ridgeline({"handout", "repo/mine", "repo"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("holds mine/cases.cpp"));
}

TEST_F(HandoutCommand, LeavesTheInstructorsTextAsItIs) {
  ASSERT_EQ(hand_out_with_text("Write to @STAFF@ about {{this}} and ${that}.").status, 0);
  EXPECT_THAT(read("repo/README.md"), StartsWith("Write to @STAFF@ about {{this}} and ${that}."));
}

TEST_F(HandoutCommand, MendsADamagedKeyAndKeepsTheWork) {
  hand_out();
  write("repo/src/descent.cpp", "// mine\n");
  std::string key = read(fs::path("repo") / kBriefingFile);
  key[200] = key[200] == '0' ? '1' : '0';
  write(fs::path("repo") / kBriefingFile, key);
  const Finished damaged = check_in("repo");
  EXPECT_EQ(damaged.status, 2);
  EXPECT_THAT(damaged.err, HasSubstr("it has been changed"));

  hand_out();
  EXPECT_EQ(read("repo/src/descent.cpp"), "// mine\n");
  EXPECT_EQ(check_in("repo").status, 1);
}

TEST_F(HandoutCommand, ABareCheckGivesTheAssignmentsOwnVerdicts) {
  hand_out();
  write_all("repo/src", sources_of(ridge, ridge.variants.front().edits));
  write("repo/notes/closed_form.cpp", "not handed in");
  const auto checks = [](const Finished& finished) {
    return nlohmann::json::parse(finished.out).at("checks");
  };
  const auto named = checks(check_in("repo/src", {"--assignment", "ridge", "--format", "json"}));
  EXPECT_THAT(named.dump(), HasSubstr("hint"));
  EXPECT_EQ(checks(check_in("repo", {"--format", "json"})), named);
  EXPECT_EQ(checks(check_in("repo/src", {"--format", "json"})), named);
}

TEST_F(HandoutCommand, CheckWritesEveryFormatButNeverOverCode) {
  hand_out();
  write_all("repo/src", ridge.reference);
  EXPECT_THAT(check_in("repo", {"--format", "junit"}).out, HasSubstr("failures=\"0\""));
  EXPECT_THAT(check_in("repo", {"--format", "markdown"}).out, StartsWith("## ridge: 100 / 100"));
  EXPECT_EQ(check_in("repo", {"--format", "html", "--output", "page.html"}).status, 0);
  EXPECT_THAT(read("repo/page.html"), HasSubstr("Cost against iteration"));
  EXPECT_EQ(check_in("repo", {"--output", "src/descent.cpp"}).status, 2);
  EXPECT_EQ(read("repo/src/descent.cpp"), ridge.reference.at("descent.cpp"));
}

TEST_F(HandoutCommand, TheWholeRepositoryIsAHandInToo) {
  hand_out();
  write_all("repo/src", ridge.reference);
  const Finished checked = ridgeline({"check", "repo", "--assignment", "ridge", "--format", "json"});
  EXPECT_EQ(checked.status, 0);
  EXPECT_TRUE(nlohmann::json::parse(checked.out).at("notes").empty());
}

TEST_F(HandoutCommand, TheWorkflowPassesActionlint) {
  if (find_tool(*this, {"actionlint"}).empty()) GTEST_SKIP() << "actionlint is not on PATH";
  const Finished linted =
      run({"actionlint", source_root() / "student_template/skeleton/.github/workflows/check.yml"});
  EXPECT_EQ(linted.status, 0) << linted.out << linted.err;
}

TEST_F(HandoutCommand, ThePageFitsAPhoneInLightAndDark) {
  const std::string browser = find_tool(*this, {"chromium", "chromium-browser", "google-chrome"});
  if (browser.empty()) GTEST_SKIP() << "Chromium is not on PATH";
  hand_out();
  write("repo/src/descent.cpp", read_file(source_root() / "tests/samples/handout/noisy_descent.cpp"));
  ASSERT_EQ(check_in("repo", {"--format", "html", "--output", "../page.html"}).status, 1);
  write("measure.html", read_file(source_root() / "tests/samples/handout/measure.html"));
  const auto measured = [&](const std::string& scheme) {
    Words command{browser,
                  "--headless",
                  "--disable-gpu",
                  "--disable-quic",
                  "--no-first-run",
                  "--disable-background-networking",
                  "--disable-component-update",
                  "--disable-sync",
                  "--allow-file-access-from-files",
                  "--user-data-dir=" + path("profile").string(),
                  "--blink-settings=preferredColorScheme=" + scheme,
                  "--dump-dom",
                  "file://" + path("measure.html").string()};
    if (geteuid() == 0) command.emplace_back("--no-sandbox");
    return run(command).out;
  };
  const std::string expected = "scrolls=false lines=2 scripts=0 background=";
  EXPECT_THAT(measured("1"), HasSubstr(expected + "light"));
  EXPECT_THAT(measured("0"), HasSubstr(expected + "dark"));
}

}  // namespace
}  // namespace ridgeline::testing
