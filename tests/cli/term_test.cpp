// A class from the platform's download to its upload.
#include <nlohmann/json.hpp>

#include "harness/archives.hpp"
#include "harness/matchers.hpp"
#include "harness/submissions.hpp"
#include "intake/archive.hpp"

namespace ridgeline::testing {
namespace {

struct Platform {
  std::string name;
  std::string (*entry)(int id, const std::string& file);
  std::string (*sheet)(const Words& grades);
  std::string feedback_entry;
};

const Platform kCanvas{"canvas",
                       [](int id, const std::string& file) {
                         return std::string("leesam_") + (id == 2 ? "LATE_" : "") + std::to_string(id) +
                                "_90" + std::to_string(id) + "_" + file;
                       },
                       [](const Words& grades) {
                         std::string sheet =
                             "Student,ID,SIS User ID,Section,Ridge (41)\n    Points Possible,,,,50.00\n";
                         for (std::size_t i = 0; i < grades.size(); ++i)
                           sheet += "\"Lee, Sam\"," + std::to_string(i + 1) + ",007,A," + grades[i] + "\n";
                         return sheet;
                       },
                       "leesam_LATE_2_902_feedback.html"};

const Platform kMoodle{
    "moodle",
    [](int id, const std::string& file) {
      return "Sam Lee_" + std::to_string(id) + "_assignsubmission_file/" + file;
    },
    [](const Words& grades) {
      std::string sheet =
          "\xEF\xBB\xBFIdentifier,\"Full name\",Grade,\"Maximum Grade\",\"Last modified (grade)\"\n";
      for (std::size_t i = 0; i < grades.size(); ++i)
        sheet += "\"Participant " + std::to_string(i + 1) + R"(","Sam Lee",)" + grades[i] + ",50.00,-\n";
      return sheet;
    },
    "Sam Lee_2_assignsubmission_file_feedback.html"};

class Term : public ::testing::TestWithParam<const Platform*> {
 protected:
  void SetUp() override {
    here_.write_all("ridge", files_in(source_root() / "assignments/ridge"));
    here_.write("ridge/assignment.yaml",
                here_.read("ridge/assignment.yaml") + "late: {percent_per_day: 10}\n");
    here_.write("sheet.csv", GetParam()->sheet({"", "", "", "", ""}));
    download("records-the-loss");
  }

  // Student 4's archive is damaged, and student 5 handed in nothing.
  void download(const std::string& third) const {
    const auto entry = GetParam()->entry;
    here_.write("class.zip", zip_of({{entry(1, "hw.zip"), zip_of(example("copied-the-slide"))},
                                     {entry(2, "hw.tar-1.gz"), tar_gz_of(example())},
                                     {entry(3, "hw.zip"), zip_of(example(third))},
                                     {entry(4, "hw.zip"), "damaged"}}));
  }

  Finished grade(const Words& options = {}) const {
    Words arguments{"grade", "ridge", "class.zip", "--out", "out", "--seed", "a-test-seed"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    return here_.ridgeline(arguments);
  }

  void expect_grades(const Words& grades) const {
    const Finished run = here_.ridgeline(
        {"export", "out", "--format", GetParam()->name, "--sheet", "sheet.csv", "--out", "upload.csv"});
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_EQ(here_.read("upload.csv"), GetParam()->sheet(grades));
  }

  Workspace here_;
};

TEST_P(Term, GoesFromArchiveToSheetThroughAnExtensionAMarkAndARegrade) {
  ASSERT_EQ(grade().status, 0);
  expect_grades({"44.00", "50.00", "45.50", "", ""});

  const std::string header = here_.read("out/adjustments.csv");
  here_.write("out/adjustments.csv", header + "2,,,2\n3,gradient_descent.history,4,,,,nearly there\n");
  EXPECT_THAT(grade().out, HasSubstr(": 100 → 80, as the adjustments changed"));
  expect_grades({"44.00", "40.00", "47.50", "", ""});

  const std::string adjustments = header + "2,,,2,2,5\n3,gradient_descent.history,4,,,,nearly there\n";
  here_.write("out/adjustments.csv", adjustments);
  expect_grades({"44.00", "50.00", "47.50", "", "50.00"});
  EXPECT_EQ(here_.ridgeline({"export", "out", "--format", "feedback", "--out", "pages.zip"}).status, 2);

  download("copied-the-slide");
  here_.write("ridge/assignment.yaml", edited(here_.read("ridge/assignment.yaml"), "id: penalized_gradient,",
                                              "id: penalized_gradient, void: true,"));
  EXPECT_THAT(grade({"--only", "1"}).out,
              HasSubstr(": 88 → 100, as the assignment changed (penalized_gradient 0 → 12)"));
  EXPECT_EQ(stored_result(here_, "3").score(), 91 * kOnePoint);
  EXPECT_THAT(grade().out, HasSubstr("manual mark that was given for other code"));
  expect_grades({"50.00", "50.00", "47.50", "", "50.00"});

  EXPECT_EQ(here_.read("out/adjustments.csv"), adjustments);
  EXPECT_EQ(stored_result(here_, "2").history.size(), 2U);
  EXPECT_EQ(here_.read_json("out/results/3.json").at("raw_score"), 100);
  EXPECT_THAT(here_.read("out/feedback/3.html"),
              AllOf(HasSubstr("<strong>95</strong>"), HasSubstr("nearly there")));
  const auto written = fs::last_write_time(here_.path("out/results/3.json"));
  EXPECT_THAT(grade().out, Not(HasSubstr("moved")));
  EXPECT_EQ(fs::last_write_time(here_.path("out/results/3.json")), written);
}

TEST_P(Term, FeedbackAndSourcesAreExported) {
  ASSERT_EQ(grade().status, 0);
  ASSERT_EQ(here_.ridgeline({"export", "out", "--format", "feedback", "--out", "pages.zip"}).status, 0);
  Files pages;
  for (Archive zip(here_.path("pages.zip")); const auto entry = zip.next();)
    pages[entry->path] = zip.content(1U << 20U).value();
  EXPECT_EQ(pages.size(), 4U);
  EXPECT_EQ(pages.at(GetParam()->feedback_entry), here_.read("out/feedback/2.html"));

  ASSERT_EQ(here_.ridgeline({"export", "out", "--format", "sources", "--out", "code"}).status, 0);
  EXPECT_EQ(files_in(here_.path("code/students/2")), example());
  EXPECT_THAT(here_.read("code/starter/descent.cpp"), HasSubstr("not written yet"));
  EXPECT_TRUE(fs::exists(here_.path("code/reference/descent.cpp")));
  EXPECT_EQ(here_.ridgeline({"export", "out", "--format", "feedback", "--out", "out/adjustments.csv"}).status,
            2);
  EXPECT_THAT(here_.read("out/staff/1.txt"),
              AllOf(HasSubstr("penalized_gradient, hidden case"), HasSubstr("  X (12×4) =\n    1 "),
                    HasSubstr("  expected (4 entries)"), HasSubstr("  actual (4 entries)")));
}

INSTANTIATE_TEST_SUITE_P(Platforms, Term, ::testing::Values(&kCanvas, &kMoodle),
                         [](const auto& info) { return info.param->name; });

TEST(ResultsFolder, AStudentWhoIsNotInALaterDownloadIsKept) {
  const Workspace here;
  graded(here, example("copied-the-slide"));
  fs::remove_all(here.path("class"));
  here.write_all("class/late", example());
  here.write("out/adjustments.csv", "student,mark,reason\ns,90,appeal\n");
  EXPECT_EQ(grade_class(here).status, 0);
  EXPECT_THAT(here.read("out/grades.csv"),
              AllOf(HasSubstr("\ns,graded,90,100,88,"), HasSubstr("\nlate,graded,100,")));
}

// tests/samples/results holds a folder as each released format wrote it. They are never edited.
TEST(ResultsFolder, EveryReleasedFormatOpensWhole) {
  for (const fs::directory_entry& released :
       fs::directory_iterator(source_root() / "tests/samples/results")) {
    const Workspace here;
    here.write_all("", files_in(released));
    const Words fill{"export", "out", "--format", "canvas", "--sheet", "sheet.csv", "--out", "upload.csv"};
    EXPECT_EQ(here.ridgeline(fill).status, 0);
    EXPECT_EQ(here.read("upload.csv"), here.read("expected.csv"));
    for (const char* format : {"feedback", "sources"})
      EXPECT_EQ(here.ridgeline({"export", "out", "--format", format, "--out", format}).status, 0);
    for (const auto& [name, text] : files_in(here.path("out/results"))) {
      const nlohmann::json again = nlohmann::json::parse(result_to_json(result_from_json(text)));
      for (const auto& change : nlohmann::json::diff(nlohmann::json::parse(text), again))
        EXPECT_EQ(change.at("op"), "add") << change;
    }
    here.write_all("class/new", example());
    EXPECT_EQ(here.ridgeline({"grade", "ridge", "class", "--out", "out"}).status, 0);
    EXPECT_FALSE(stored_result(here, "2").history.empty());
  }
}

TEST(ClassPage, GroupsTheSameWrongAnswerAndKeepsNamesAsText) {
  const Workspace here;
  here.write_all("class/<b>#1", with_code("return 3 * (X * theta - y).norm();"));
  here.write_all("class/twin", with_code("return std::sqrt(9 * (y - X * theta).array().square().sum());"));
  here.write_all("class/other", with_code("return 4 * (X * theta - y).norm();"));
  here.write("class/broken.zip", "damaged");
  ASSERT_EQ(grade_class(here).status, 0);
  const std::string page = here.read("out/index.html");
  EXPECT_THAT(page, AllOf(HasSubstr("<b>rms_error</b>, 2 students"),
                          HasSubstr("<a href=\"feedback/%3Cb%3E%231.html\">&lt;b&gt;#1</a>"),
                          Not(HasSubstr("<b>#1"))));
  EXPECT_LT(page.find("broken.zip is damaged"), page.find("<h2>Scores"));
}

}  // namespace
}  // namespace ridgeline::testing
