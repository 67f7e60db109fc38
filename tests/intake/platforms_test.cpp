#include "harness/archives.hpp"
#include "harness/matchers.hpp"
#include "harness/workspace.hpp"
#include "intake/class_list.hpp"

namespace ridgeline::testing {
namespace {

// "id|name|files" for each hand-in, with "!" for one that cannot be read.
Words listed(const Files& entries) {
  static const Assignment kRidge = load_assignment("ridge");
  const Workspace here;
  here.write("class.zip", zip_of(entries));
  Words lines;
  for (const HandIn& hand_in : list_class(here.path("class.zip"), kRidge, here.path(), "out")) {
    lines.push_back(hand_in.student + "|" + hand_in.identity.name +
                    (hand_in.identity.marked_late ? " late|" : "|"));
    for (const HandIn::Part& part : hand_in.parts) lines.back() += "[" + part.name + "]";
    if (!hand_in.problem.empty()) lines.back() += "!";
  }
  return lines;
}

TEST(Platforms, CanvasFilesAreGroupedByUser) {
  EXPECT_THAT(listed({{"leesam_11_901_descent-1.cpp", ""},
                      {"leesam_11_902_1_2_util.hpp", ""},
                      {"leesam_LATE_12_903_hw.zip", ""},
                      {"núñez_de_josé_13_904_descent.cpp", ""},
                      {"doejo_14_text.html", ""},
                      {"LATE_anon_x7Yq2_905_a.cpp", ""}}),
              ElementsAre("11|leesam|[descent-1.cpp][1_2_util.hpp]", "12|leesam late|[hw.zip]",
                          "13|núñez_de_josé|[descent.cpp]", "14|doejo|!", "x7Yq2|anon late|[a.cpp]"));
}

TEST(Platforms, NamesThatOnlyLookLikeCanvasStayApart) {
  EXPECT_THAT(listed({{"hw_1_2_ada.zip", ""}, {"hw_1_2_ben.zip", ""}}),
              ElementsAre(StartsWith("hw_1_2_ada|"), StartsWith("hw_1_2_ben|")));
}

TEST(Platforms, MoodleComesInFoldersOrFlat) {
  EXPECT_THAT(listed({{"Sam Lee_7_assignsubmission_file/descent.cpp", ""},
                      {"Sam Lee_7_assignsubmission_onlinetext/onlinetext.html", ""},
                      {"Sam Lee_8_assignsubmission_file_/descent.cpp", ""},
                      {"Jo Doe_9_assignsubmission_file_my_hw.zip", ""}}),
              ElementsAre("7|Sam Lee|[]", "8|Sam Lee|[]", "9|Jo Doe|[my_hw.zip]"));
  EXPECT_THAT(listed({{"Sam Lee_7_assignsubmission_file/hw.zip", ""}}), ElementsAre("7|Sam Lee|[]"));
}

TEST(Platforms, EachOfGradescopesSubmittersGetsTheHandIn) {
  const std::string index = R"(---
submission_1:
  :submitters:
  - :name: Sam Lee
    :sid: '00123'
    :email: sam@example.edu
  - :name: Jo Doe
    :sid:
    :email: jo@example.edu
  :created_at: 2027-01-15 10:00:00.000000000 Z
  :results:
    output: |
      ...
      :submitters: [
  :history:
  - :created_at: 2027-01-14 10:00:00 Z
...
submission_2:
  :submitters:
  - :name: Al Roe
    :sid: ../x
)";
  EXPECT_THAT(listed({{"export/submission_metadata.yml", index}, {"export/submission_1/descent.cpp", ""}}),
              ElementsAre("00123|Sam Lee|[]", AllOf(StartsWith("_.. x-"), HasSubstr("|Al Roe|!")),
                          "jo@example.edu|Jo Doe|[]"));
}

}  // namespace
}  // namespace ridgeline::testing
