#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <pugixml.hpp>

#include "report/junit.hpp"
#include "report/markdown.hpp"

namespace ridgeline {
namespace {

using ::testing::HasSubstr;

Result two_checks(const std::string& printed) {
  Result result;
  result.assignment = "ridge";
  result.checks.resize(2);
  result.checks[0].id = "cost";
  result.checks[0].status = CheckStatus::Carried;
  result.checks[0].score = result.checks[0].max_score = 2500;
  result.checks[1].id = "descent.history";
  result.checks[1].status = CheckStatus::Crashed;
  result.checks[1].max_score = 4000;
  result.checks[1].message = "it stopped";
  result.checks[1].location = Location{"descent.cpp", 31, ""};
  result.checks[1].printed = printed;
  result.checks[1].staff_message = "for staff";
  return result;
}

TEST(JUnit, FailsOnlyTheChecksThatLostPointsAndKeepsOutputAsText) {
  const std::string xml = result_to_junit(two_checks("</failure> & \x01\xFF"));
  pugi::xml_document report;
  ASSERT_TRUE(report.load_string(xml.c_str()));
  EXPECT_EQ(report.select_nodes("/testsuites/testsuite[@tests=2][@failures=1]/testcase").size(), 2);
  const pugi::xml_node failed = report.select_node("//testcase[failure]").node();
  EXPECT_STREQ(failed.attribute("name").value(), "descent.history");
  EXPECT_STREQ(failed.attribute("file").value(), "descent.cpp");
  EXPECT_THAT(failed.child_value("failure"), HasSubstr("0/4"));
  EXPECT_THAT(failed.child_value("failure"), HasSubstr("</failure> & \\x01\\xFF"));
  EXPECT_THAT(xml, ::testing::Not(HasSubstr("for staff")));
}

TEST(Markdown, GivesTheScoreAndFencesWhatWasPrinted) {
  const std::string text = result_to_markdown(two_checks("````\n# forged"));
  EXPECT_THAT(text, ::testing::StartsWith("## ridge: 2.5 / 6.5 on the public cases"));
  EXPECT_THAT(text, HasSubstr("| `descent: history` | ❌ crashed | 0 / 4 |"));
  EXPECT_THAT(text, HasSubstr("\n`````text\n"));
  EXPECT_THAT(text, ::testing::EndsWith("# forged\n`````\n"));
}

}  // namespace
}  // namespace ridgeline
