#include "report/grade_sheet.hpp"

#include "harness/matchers.hpp"
#include "harness/workspace.hpp"
#include "support/errors.hpp"

namespace ridgeline::testing {
namespace {

const Scheme kScheme{"ridge", "Ridge regression", "", {{"f", 100 * kOnePoint}}, {}};

Result result_of(const std::string& platform, const std::string& student, std::optional<Points> score,
                 const std::string& name = "") {
  Result result;
  result.student = student;
  result.identity.platform = platform;
  result.identity.name = name;
  result.status = score ? Status::Graded : Status::Unreadable;
  result.checks.emplace_back().max_score = 100 * kOnePoint;
  result.standing.score = score;
  return result;
}

FilledSheet filled(const std::string& platform, const std::string& sheet, const std::vector<Result>& results,
                   bool zero = false, const std::string& column = "") {
  const Workspace here;
  here.write("sheet.csv", sheet);
  const fs::path path = here.path("sheet.csv");
  return fill_sheet(platform == "canvas" ? canvas_layout(path, column, kScheme) : moodle_layout(path, column),
                    results, kScheme, zero);
}

std::string canvas_sheet(const Words& cells) {
  return "\xEF\xBB\xBFStudent;ID;SIS User ID;Section;Bridges (1);HW 2: Ridge (2);Ridge Current "
         "Score\r\n;;;;;Manual Posting;\r\n"
         "    Points Possible;;;;5,00;25,00;(read only)\r\n"
         "\"Núñez, José\";11;00123;A;1,5;" +
         cells[0] + ";9\r\n\r\n=1+1;12;;A;;" + cells[1] +
         ";\r\nExcused;13;;A;;EX;\r\n"
         "Absent;14;;A;;" +
         cells[2] + ";\r\nDamaged;15;;A;;;\r\nOn paper;16;;A;;20,00;\r\nShort;17" + cells[3];
}

const std::vector<Result> kClass{result_of("canvas", "11", 90'980),  result_of("canvas", "12", 0),
                                 result_of("canvas", "13", 50'000),  result_of("canvas", "15", {}),
                                 result_of("canvas", "17", 100'000), result_of("canvas", "99", 1)};

TEST(GradeSheet, OnlyOurColumnChanges) {
  const FilledSheet sheet = filled("canvas", canvas_sheet({"\"3\"", "", "", ""}), kClass);
  EXPECT_EQ(sheet.bytes, canvas_sheet({"22,75", "0,00", "", ";;;;25,00"}));
  EXPECT_THAT(sheet.report, AllOf(HasSubstr("not on the sheet:\n  99\n"), HasSubstr("14 (Absent)"),
                                  HasSubstr("15 (Damaged)")));
}

TEST(GradeSheet, OnlyAMissingHandInBecomesAZeroAndOnlyIfAsked) {
  EXPECT_EQ(filled("canvas", canvas_sheet({"", "", "", ""}), kClass, true).bytes,
            canvas_sheet({"22,75", "0,00", "0,00", ";;;;25,00"}));
}

TEST(GradeSheet, FoldersMayBeNamedByStudentNumber) {
  EXPECT_EQ(filled("canvas", canvas_sheet({"", "", "", ""}), {result_of("", "123", 100'000)}).bytes,
            canvas_sheet({"25,00", "", "", ""}));
}

TEST(GradeSheet, NeverGuessesAtAColumnOrAClass) {
  const std::string two = "Student,ID,Section,Ridge 1 (1),Ridge 2 (2)\nPoints Possible,,,10,20\nA,11,,,\n";
  EXPECT_THAT([&] { filled("canvas", two, kClass); },
              ThrowsMessage<InputError>(HasSubstr("--column one of: Ridge 1 (1) | Ridge 2 (2)")));
  EXPECT_THAT(filled("canvas", two, kClass, false, "ridge 2").bytes, HasSubstr("A,11,,,18.20\n"));
  EXPECT_THAT([&] { filled("canvas", canvas_sheet({"", "", "", ""}), {result_of("moodle", "11", 1)}, true); },
              ThrowsMessage<InputError>(HasSubstr("nobody on")));
}

TEST(GradeSheet, MoodleMayBeInAnotherLanguage) {
  const std::string header = "ID,Vollständiger Name,Bewertung,Bestwertung\n";
  EXPECT_EQ(filled("moodle", header + "Teilnehmer/in7,Sam Lee,,\"10,00\"\n",
                   {result_of("moodle", "7", 105'000, "Sam Lee")}, false, "Bewertung")
                .bytes,
            header + "Teilnehmer/in7,Sam Lee,\"10,00\",\"10,00\"\n");
}

TEST(GradeSheet, ATeamsIdIsNotTakenForAParticipants) {
  const auto sheet = [](const std::string& grade) {
    return "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 7,Sam Lee,Blue,,10\nParticipant 8,Jo "
           "Doe,Red," +
           grade + ",10\nParticipant 9,Al Roe,Red," + grade + ",10\n";
  };
  EXPECT_EQ(filled("moodle", sheet(""), {result_of("moodle", "7", 50'000, "Red")}).bytes, sheet("5.00"));
  const std::string translated = "ID,Name,Gruppe,Bewertung,Bestwertung\nTeilnehmer/in7,Sam Lee,Blue,,10\n";
  EXPECT_THROW(filled("moodle", translated, {result_of("moodle", "7", 50'000, "Red")}, false, "Bewertung"),
               InputError);
}

TEST(GradeSheet, NobodyGetsZeroWhoseHandInMayOnlyHaveAnotherName) {
  const FilledSheet sheet = filled("canvas",
                                   "Student,ID,SIS Login ID,Section,Ridge (2)\nPoints "
                                   "Possible,,,,100\nA,1,al,A,\nC,2,carol,A,\nCa,3,car,A,\n",
                                   {result_of("", "al", 50'000), result_of("", "hw1-Carol", 91'000)}, true);
  EXPECT_THAT(sheet.bytes, HasSubstr("al,A,50.00\nC,2,carol,A,\nCa,3,car,A,0.00\n"));
  EXPECT_THAT(sheet.report, HasSubstr("2 (C): hw1-Carol"));
}

}  // namespace
}  // namespace ridgeline::testing
