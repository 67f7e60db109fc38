#include "judge/judge.hpp"

#include <cmath>
#include <limits>

#include "harness/matchers.hpp"
#include "harness/submissions.hpp"

namespace ridgeline::testing {
namespace {

using Numbers = std::vector<double>;
constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

Value vector_of(const Numbers& numbers) {
  return {Kind::Vector, static_cast<std::uint32_t>(numbers.size()), 1, numbers, {}};
}

// One public case and one hidden one.
KeyedCheck keyed(const std::string& id, Comparison comparison, const Numbers& in_public,
                 const Numbers& hidden) {
  KeyedCheck check;
  check.check.id = id;
  check.check.function = {
      id.substr(0, id.find('.')), "", {Kind::Record, {"rate"}, {{}}}, {Kind::Vector, {}, {}}};
  check.check.points = 10 * kOnePoint;
  check.check.rule.comparison = comparison;
  check.check.rule.relative = 1e-8;
  check.cases = {{"open", false, {scalar_value(Kind::Real, 2.5)}, vector_of(in_public), {}},
                 {"secret", true, {scalar_value(Kind::Real, 7.75)}, vector_of(hidden), {}}};
  return check;
}

ridgeline::Run run_of(const Numbers& in_public, const Numbers& hidden) {
  return {{vector_of(in_public), vector_of(hidden)}, {}, "", 0};
}

CheckResult judge_one(const KeyedCheck& check, const ridgeline::Run& run, bool mentions_float = false) {
  return judge({"a", {check}, {}, {}}, {{run}, mentions_float}).checks.at(0);
}

CheckResult against_123(const Numbers& in_public, const Numbers& hidden = {4, 5, 6}) {
  return judge_one(keyed("f", Comparison::Close, {1, 2, 3}, {4, 5, 6}), run_of(in_public, hidden));
}

TEST(Judge, TheToleranceIsRelativeToTheLargestEntry) {
  EXPECT_EQ(against_123({1 + 2.9e-8, 2, 3}).status, CheckStatus::Passed);
  EXPECT_EQ(against_123({1 + 3.1e-8, 2, 3}).status, CheckStatus::Failed);
  EXPECT_THAT(against_123({1 + 3.1e-8, 2, 3}).message,
              StartsWith("entry 0 is 1.00000003, expected 1   (rate = 2.5)"));
}

TEST(Judge, DescribesWhatDiffers) {
  EXPECT_THAT(against_123({-1, -2, -3}).message, HasSubstr("the wrong sign"));
  EXPECT_THAT(against_123({2, 4, 6}).message, HasSubstr("2 times the expected"));
  EXPECT_THAT(against_123({9, 2, 3}).message, HasSubstr("Only entry 0 is wrong"));
  EXPECT_THAT(against_123({1, 2}).message, HasSubstr("has 2 entries, expected 3"));
  EXPECT_THAT(against_123({}).message, HasSubstr("has 0 entries"));
  EXPECT_THAT(against_123({1, kNan, kNan}).message,
              HasSubstr("entry 1 is NaN, and no later entry is finite"));
  EXPECT_THAT(against_123({1, 2, HUGE_VAL}).message, HasSubstr("entry 2 is infinity"));
}

TEST(Judge, AHiddenCaseShowsOnlyItsLabel) {
  const CheckResult wrong = against_123({1, 2, 3}, {4, 5, 99});
  EXPECT_EQ(wrong.score, 0);
  EXPECT_EQ(wrong.message, "wrong on the hidden case \"secret\"");
  EXPECT_THAT(wrong.staff_message, HasSubstr("99, expected 6   (rate = 7.75)"));

  const ridgeline::Run threw{
      {vector_of({1, 2, 3})}, Fault{FaultKind::Threw, "7.75", Location{"f.cpp", 775, "f"}, false}, "", 0};
  const CheckResult crashed = judge_one(keyed("f", Comparison::Close, {1, 2, 3}, {4}), threw);
  EXPECT_EQ(crashed.message, "crashed on the hidden case \"secret\"");
  EXPECT_FALSE(crashed.location);
}

TEST(Judge, ZerosMustBeExactWhereTheRuleSaysSo) {
  const KeyedCheck check = keyed("f", Comparison::SameZeros, {1, 0}, {0, 2});
  EXPECT_EQ(judge_one(check, run_of({1, -0.0}, {0, 2})).status, CheckStatus::Passed);
  EXPECT_THAT(mistakes_of(judge_one(check, run_of({1, 1e-300}, {0, 2}))), ElementsAre("no-exact-zeros"));
}

TEST(Judge, ADescentMayTakeAnyPathThatNeverRises) {
  const KeyedCheck check = keyed("f", Comparison::Descent, {9, 5, 2}, {8});
  EXPECT_EQ(judge_one(check, run_of({9, 8, 7, 3, 2, 2}, {8, 8})).status, CheckStatus::Passed);
  EXPECT_THAT(judge_one(check, run_of({9, 3, 4, 2}, {8})).message, HasSubstr("must never rise"));
  EXPECT_THAT(judge_one(check, run_of({5, 2}, {8})).message, HasSubstr("entry 0 is 5, expected 9"));
  EXPECT_THAT(judge_one(check, run_of({9, 3}, {8})).message, HasSubstr("the last entry"));
  EXPECT_EQ(judge_one(check, run_of({}, {8})).status, CheckStatus::Failed);
}

TEST(Judge, CreditAgainstHeldOutTruthFallsWithTheWorseOfTheTwoSets) {
  KeyedCheck check = keyed("f", Comparison::HeldOut, {1}, {1});
  check.check.rule.full_credit = 1.5;
  check.check.rule.no_credit = 2.5;
  for (Case& one : check.cases) one.truth = vector_of({0});
  EXPECT_EQ(judge_one(check, run_of({-1.5}, {0.25})).status, CheckStatus::Passed);
  EXPECT_EQ(judge_one(check, run_of({1}, {2})).score, 5 * kOnePoint);
  EXPECT_EQ(judge_one(check, run_of({3}, {1})).score, 0);
  EXPECT_EQ(judge_one(check, run_of({1}, {kNan})).score, 0);
}

TEST(Judge, FloatIsNamedOnlyWithASignOfIt) {
  const KeyedCheck check = keyed("f", Comparison::Close, {0.1}, {0.7});
  EXPECT_THAT(mistakes_of(judge_one(check, run_of({0.1F}, {0.7F}))), ElementsAre("float"));
  EXPECT_THAT(mistakes_of(judge_one(check, run_of({0.1000001}, {0.7}))), IsEmpty());
  EXPECT_THAT(mistakes_of(judge_one(check, run_of({0.1000001}, {0.7}), true)), ElementsAre("float"));
  EXPECT_THAT(mistakes_of(judge_one(check, run_of({0.2}, {0.7}), true)), IsEmpty());
}

TEST(Judge, OnlyAMarkedNanIsCalledUninitialised) {
  EXPECT_THAT(mistakes_of(against_123({1, 2, kNan})), IsEmpty());
  EXPECT_THAT(mistakes_of(against_123({1, 2, std::numeric_limits<double>::signaling_NaN()})),
              ElementsAre("uninitialised"));
}

// g calls f, so a slip in f shows in both.
Key key_with_a_slip_in_f() {
  Key key{"a",
          {keyed("f", Comparison::Close, {1}, {2}), keyed("g", Comparison::Close, {10}, {20})},
          {{"slip", "hint", "f", {"g"}, {}}},
          {{{0}}}};
  key.checks[0].imprints = {{0, run_of({3}, {4}).values}};
  key.checks[1].imprints = {{0, run_of({30}, {40}).values}};
  return key;
}

TEST(Naming, ASlipIsChargedOnce) {
  const Result result = judge(key_with_a_slip_in_f(), {{run_of({3}, {4}), run_of({30}, {40})}, false});
  EXPECT_THAT(not_passed(result), ElementsAre("f: failed", "g: carried"));
  EXPECT_EQ(result.score(), 10 * kOnePoint);
  EXPECT_THAT(mistakes_of(result.checks[0]), ElementsAre("slip"));
}

TEST(Naming, NothingIsCarriedUnlessTheFunctionAtFaultHasPaid) {
  const Result result = judge(key_with_a_slip_in_f(), {{run_of({1}, {2}), run_of({30}, {40})}, false});
  EXPECT_THAT(not_passed(result), ElementsAre("g: failed"));
  EXPECT_THAT(mistakes_of(result.checks[1]), ElementsAre("slip"));
}

TEST(Naming, ASlipThatWasWrittenInlineIsChargedOnceInThatFunction) {
  Key key = key_with_a_slip_in_f();
  key.checks.push_back(key.checks[1]);
  key.checks[2].check.id = "g.more";
  key.mistakes[0].carries.emplace_back("g.more");
  const Result result = judge(key, {{run_of({1}, {2}), run_of({30}, {40}), run_of({30}, {40})}, false});
  EXPECT_THAT(not_passed(result), ElementsAre("g: failed", "g.more: carried"));
}

TEST(Naming, EveryCaseMustMatch) {
  const Result result = judge(key_with_a_slip_in_f(), {{run_of({3}, {4}), run_of({30}, {41})}, false});
  EXPECT_THAT(not_passed(result), ElementsAre("f: failed", "g: failed"));
  EXPECT_THAT(mistakes_of(result.checks[1]), IsEmpty());
}

TEST(Naming, TwoMistakesThatCannotBeToldApartAreNotNamed) {
  Key key = key_with_a_slip_in_f();
  key.mistakes.push_back({"twin", "hint", "f", {}, {}});
  key.slips.push_back({{1}});
  key.checks[0].imprints.push_back({1, run_of({3}, {4}).values});
  EXPECT_THAT(mistakes_of(judge(key, {{run_of({3}, {4}), run_of({10}, {20})}, false}).checks[0]), IsEmpty());
}

TEST(Points, AreExact) {
  Result result;
  result.checks.resize(10);
  for (CheckResult& check : result.checks) check.score = check.max_score = kOnePoint / 10;
  EXPECT_EQ(show_points(result.score()), "1");
  EXPECT_EQ(show_points(2050), "2.05");
  EXPECT_THAT(result_to_json(result), AllOf(HasSubstr("\"score\": 1,"), HasSubstr("\"score\": 0.1,")));
}

}  // namespace
}  // namespace ridgeline::testing
