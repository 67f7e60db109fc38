#include "local/tests.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>

#include "judge/judge.hpp"
#include "judge/signs.hpp"
#include "judge/transcript.hpp"
#include "local/calls.hpp"

namespace ridgeline {
namespace {

class CheckTest : public testing::Test {
 public:
  CheckTest(Session& session, std::size_t check, std::string file)
      : session_(session), check_(check), file_(std::move(file)) {}

 private:
  void TestBody() override {
    const CheckResult result = session_.result_of(check_);
    std::string mistakes;
    for (const NamedMistake& mistake : result.mistakes)
      mistakes += (mistakes.empty() ? "" : " ") + mistake.id;
    RecordProperty("check", result.id);
    RecordProperty("verdict", std::string(name_of(result.status)));
    RecordProperty("score", show_points(result.score));
    RecordProperty("max_score", show_points(result.max_score));
    RecordProperty("mistakes", mistakes);
    if (result.has_full_marks()) return;
    const int line = result.location ? static_cast<int>(result.location->line) : -1;
    const std::string file = result.location ? "src/" + result.location->file : file_;
    ADD_FAILURE_AT(file.c_str(), line) << transcript(result, false);
  }

  Session& session_;
  std::size_t check_;
  std::string file_;
};

// GoogleTest's filters give '.' and '-' meanings of their own.
std::string test_name(std::string id) {
  std::ranges::replace_if(id, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return id;
}

}  // namespace

const Build& Session::build() {
  if (!build_) build_ = read_build(project_, runner_);
  return *build_;
}

void Session::run(std::size_t check) {
  if (runs_.contains(check)) return;
  runs_[check] = run_check(project_, build(), project_.briefing.key.checks[check]);
  result_.reset();
}

Result Session::result() {
  if (result_) return *result_;
  const Key& key = project_.briefing.key;
  Outputs outputs;
  for (std::size_t c = 0; c < key.checks.size(); ++c) {
    if (!runs_.contains(c)) runs_[c] = earlier_run(project_, build(), key.checks[c]);
    outputs.runs.push_back(runs_[c]);
  }
  outputs.mentions_float =
      std::ranges::any_of(build().files, [](const BuiltFile& file) { return mentions_float(file.text); });
  result_ = judge(key, outputs);
  note_hidden_points(key, *result_);
  if (std::ranges::count(result_->checks, CheckStatus::TimedOut, &CheckResult::status) > 0) {
    result_->notes.emplace_back(
        "Eigen is slower in a build that is not optimised than in the grader. If your code is only slow, "
        "run\n"
        "      cmake -B build -DCMAKE_BUILD_TYPE=Release, and check again.");
  }
  return *result_;
}

CheckResult Session::result_of(std::size_t check) {
  run(check);
  const KeyedCheck& keyed = project_.briefing.key.checks[check];
  CheckResult alone =
      judge({"", {{keyed.check, keyed.cases, {}}}, {}, {}}, {{runs_[check]}, false}).checks.front();
  if (alone.status != CheckStatus::Failed && alone.status != CheckStatus::Crashed) return alone;
  const Result all = result();
  return *std::ranges::find(all.checks, keyed.check.id, &CheckResult::id);
}

void register_tests(Session& session) {
  const Key& key = session.project().briefing.key;
  for (std::size_t c = 0; c < key.checks.size(); ++c) {
    if (key.checks[c].cases.empty()) continue;
    const std::string file = "src/" + key.checks[c].check.file;
    testing::RegisterTest(
        test_name(key.assignment).c_str(), test_name(key.checks[c].check.id).c_str(), nullptr, nullptr,
        file.c_str(), 1, [&session, c, file]() -> testing::Test* { return new CheckTest(session, c, file); });
  }
}

}  // namespace ridgeline
