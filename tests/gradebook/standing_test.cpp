#include "gradebook/standing.hpp"

#include "harness/matchers.hpp"
#include "harness/workspace.hpp"
#include "support/errors.hpp"

namespace ridgeline::testing {
namespace {

const Scheme kScheme{"a",
                     "A",
                     "",
                     {{"f", 60 * kOnePoint}, {"g.part", 40 * kOnePoint}},
                     {10, 50, 5, "2027-01-15 23:59 -08:00"}};

Adjustments adjustments_of(const std::string& rows, const std::string& header = kAdjustmentsHeader) {
  const Workspace here;
  here.write("adjustments.csv", header + rows);
  return read_adjustments(here.path("adjustments.csv"), kScheme,
                          {{"00123", "Sam Lee"}, {"77", "Sam Lee"}, {"okafor", ""}});
}

// 60 of 100.
Result result_of(const std::string& sources = "code") {
  Result result;
  result.student = "00123";
  result.sources_hash = sources;
  for (const Scheme::Item& item : kScheme.checks) {
    CheckResult& check = result.checks.emplace_back();
    check.id = item.id;
    check.max_score = item.points;
    check.score = item.id == "f" ? item.points : 0;
  }
  return result;
}

std::string score_with(const std::string& rows, const std::string& submitted_at = "") {
  Result result = result_of();
  result.identity.submitted_at = submitted_at;
  apply_adjustments(result, adjustments_of(rows), kScheme);
  return show_points(result.standing.score.value());
}

TEST(Standing, MarksReplaceScoresAndLatenessComesOffAfterwards) {
  EXPECT_EQ(score_with("123,g.part,20.5,,,,close"), "80.5");
  EXPECT_EQ(score_with("123,g: part,20,2,,,close"), "64");
  EXPECT_EQ(score_with("123,,,2,1"), "54");
  EXPECT_EQ(score_with("123,,,2,2"), "60");
  EXPECT_EQ(score_with("123,,,9"), "30");
  EXPECT_EQ(score_with("123,total,99,9,,,oral exam"), "99");
}

TEST(Standing, LatenessIsMeasuredFromTheTimeOfTheHandIn) {
  EXPECT_EQ(score_with("", "2027-01-16 08:04:00 Z"), "60");
  EXPECT_EQ(score_with("", "2027-01-16 08:04:01 Z"), "54");
  EXPECT_EQ(score_with("123,,,,0.5", "2027-01-16 12:00:00 Z"), "60");
}

TEST(Standing, NothingIsDeductedByDefault) {
  Scheme scheme = kScheme;
  scheme.late = {};
  Result result = result_of();
  apply_adjustments(result, adjustments_of("123,,,3"), scheme);
  EXPECT_EQ(result.standing.score, 60 * kOnePoint);
}

TEST(Standing, AMarkStaysAndIsFlaggedOnceTheCodeChangesUntilItIsConfirmed) {
  const Adjustments marked = adjustments_of("123,f,50,,,,style");
  Result second = result_of("new code");
  supersede(result_of(), second, marked, kScheme);
  Result third = result_of("new code");
  supersede(second, third, marked, kScheme);
  EXPECT_EQ(third.standing.score, 50 * kOnePoint);
  EXPECT_THAT(third.standing.concerns, ElementsAre(HasSubstr("other code")));
  apply_adjustments(third, adjustments_of("123,f,50,,,,still style"), kScheme);
  EXPECT_THAT(third.standing.concerns, IsEmpty());
}

TEST(Standing, MembersShareTheGroupsScoreUnlessTheyHaveTheirOwn) {
  const std::vector<Result> all = standings(
      {result_of()}, adjustments_of("123,g.part,10,,,\"8, 9\",partly\n9,total,5,,,,absent"), kScheme);
  ASSERT_EQ(all.size(), 3U);
  EXPECT_EQ(all[1].standing.score, 70 * kOnePoint);
  EXPECT_EQ(all[2].standing.score, 5 * kOnePoint);
}

TEST(Adjustments, AreReadAsASpreadsheetSavesThem) {
  const Adjustments read =
      adjustments_of(";;\r\nOKAFOR;why;1,5;2\r\n", "\xEF\xBB\xBFWeek 3\r\nStudent;Reason;Mark;Late days\r\n");
  EXPECT_EQ(read.at("okafor").marks.at(0).points, 1500);
  EXPECT_EQ(read.at("okafor").late_days, 2);
}

TEST(Adjustments, AMistakeGetsItsLineAndTheNearestMatch) {
  const std::map<std::string, std::string> complaints{
      {"okafro,,,1", "no student 'okafro'. Did you mean 'okafor'?"},
      {"Sam Lee,,,1", "could be any of 00123, 77"},
      {"77,g.prat,1,,,,r", "Did you mean 'g.part'?"},
      {"77,f,61,,,,r", "'mark' is '61'. Write a number from 0 to 60"},
      {"77,f,6", "no 'reason'"},
      {"77,f,6,,,,one, two", "'two' is in no column"},
      {"77,,,soon", "'late_days' is 'soon'"}};
  for (const auto& entry : complaints) {
    EXPECT_THAT([&] { adjustments_of("\n" + entry.first); },
                ThrowsMessage<InputError>(AllOf(HasSubstr("adjustments.csv:3: "), HasSubstr(entry.second))));
  }
  EXPECT_THAT([] { adjustments_of("77,1", "student,lat_days\n"); },
              ThrowsMessage<InputError>(HasSubstr("Did you mean 'late_days'?")));
}

}  // namespace
}  // namespace ridgeline::testing
