#include "intake/submission.hpp"

#include <sys/stat.h>

#include "harness/archives.hpp"
#include "harness/matchers.hpp"
#include "harness/submissions.hpp"
#include "intake/limits.hpp"
#include "intake/names.hpp"

namespace ridgeline::testing {
namespace {

Submission read_from(const Workspace& here) {
  static const Assignment kRidge = load_assignment("ridge");
  HandIn hand_in;
  hand_in.parts = {{"", here.path()}};
  return read_submission(hand_in, kRidge);
}

Submission read_from(const Files& files) {
  const Workspace here;
  here.write_all("", files);
  return read_from(here);
}

Files plus(Files files, const Files& more) {
  files.insert(more.begin(), more.end());
  return files;
}

void expect_unreadable(const Files& files, const std::string& cause) {
  EXPECT_THAT([&] { read_from(files); }, ThrowsMessage<Unreadable>(HasSubstr(cause)));
}

TEST(Intake, FindsTheRealFilesInAnyWrapping) {
  const Files litter{{"__MACOSX/hw/src/._descent.cpp", "x"},
                     {"hw/.DS_Store", "x"},
                     {"hw/.git/descent.cpp", "x"},
                     {"hw/build/descent.cpp", "x"},
                     {"hw/CMakeLists.txt", "x"},
                     {"hw/descent.o", "x"},
                     {"hw/Eigen/src/Core/Matrix.h", "x"},
                     {"hw/old/descent.cpp", "x"},
                     {"hw/tests/test.cpp", "#include <gtest/gtest.h>"}};
  const Files tree = plus(under("hw/src é", example()), litter);
  EXPECT_EQ(read_from(tree).sources, example());
  EXPECT_EQ(read_from({{"hw.ZIP", zip_of(tree)}}).sources, example());
  EXPECT_EQ(read_from({{"hw.tar-1.gz", tar_gz_of(tree)}}).sources, example());
  EXPECT_EQ(read_from({{"outer.zip", zip_of({{"inner.tgz", tar_gz_of(tree)}})}}).sources, example());
  EXPECT_EQ(read_from(plus(example(), {{"last-week.zip", "damaged"}})).sources, example());
}

TEST(Intake, RecognisesARenamedFileWithANote) {
  for (const std::string name :
       {"descent-1.cpp", "Descent (1).cpp", "descent copy.cpp", "descent - Copy (2).CPP", "descent.cpp.txt",
        "descent.cc", "descent-0b9e2f6a-1c3d-4e5f-8a7b-9c0d1e2f3a4b.cpp"}) {
    const Submission found = read_from(
        {{"closed_form.cpp", example().at("closed_form.cpp")}, {name, example().at("descent.cpp")}});
    EXPECT_EQ(found.sources, example()) << name;
    EXPECT_THAT(found.notes, ElementsAre(name + " was graded as descent.cpp."));
  }
  EXPECT_EQ(without_extension("ada.lovelace.tar-1.gz"), "ada.lovelace");
}

TEST(Intake, ChoosesBetweenCandidatesOnlyByARule) {
  const std::string starter = read_file(source_root() / "student_template/ridge/descent.cpp");
  EXPECT_EQ(read_from(plus(under("mine", example()), {{"descent.cpp", starter}})).sources, example());
  EXPECT_EQ(read_from(plus(under("again", example()), example())).sources, example());
  expect_unreadable(plus(example(), {{"descent (1).cpp", "int other;"}}),
                    "both descent.cpp and descent (1).cpp");
}

TEST(Intake, ReadsSourceAsEditorsSaveIt) {
  const auto text_of = [](const std::string& bytes) {
    return read_from({{"descent.cpp", bytes}}).sources.at("descent.cpp");
  };
  EXPECT_EQ(text_of("\xEF\xBB\xBFint a;\r\nint b;\rint c;"), "int a;\nint b;\nint c;\n");
  EXPECT_EQ(text_of(std::string("\xFF\xFE/\0/\0\xB8\x03\r\0\n\0", 12)), "//θ\n");
  EXPECT_EQ(text_of("// caf\xE9\n"), "// caf\xE9\n");
}

TEST(Intake, PointsIncludesAtTheRightFiles) {
  const Submission found =
      read_from({{"src/descent.cpp",
                  "#include \"..\\include\\Ridge.hpp\"\n # include \"../lib/Util.h\" // x\n"
                  "#include <eigen3/Eigen/dense>\n#include <math.h>\n#include \"a b.hpp\"\n"},
                 {"lib/util-1.h", ""},
                 {"src/math.h", ""},
                 {"src/a b.hpp", ""},
                 {"include/ridge.hpp", "changed"}});
  EXPECT_EQ(found.sources.at("descent.cpp"),
            "#include \"ridge.hpp\"\n#include \"util-1.h\" // x\n#include <Eigen/Dense>\n"
            "#include <math.h>\n#include \"a_b.hpp\"\n");
  EXPECT_FALSE(found.sources.contains("ridge.hpp"));
  EXPECT_THAT(found.notes, ElementsAre(HasSubstr("include/ridge.hpp differs")));
}

TEST(Intake, ABadArchiveIsUnreadableWithItsCause) {
  expect_unreadable({{"hw.zip", zip_of(example()).substr(0, 600)}}, "hw.zip is damaged");
  expect_unreadable({{"hw.tar.gz", tar_gz_of(example()).substr(0, 300)}}, "hw.tar.gz is damaged");
  expect_unreadable({{"hw.zip", zip_of(plus(example(), {{"a/../../x.cpp", ""}}))}},
                    "leads out of it: a/../../x.cpp");
  expect_unreadable({{"hw.tgz", tar_gz_of(plus(example(), {{"/tmp/x", ""}}))}}, "leads out of it: /tmp/x");
  expect_unreadable({{"hw.zip", zip_of({}, {{"descent.cpp", "../other/descent.cpp"}})}},
                    "descent.cpp is a link");
}

TEST(Intake, NeverFollowsALinkOrOpensAPipe) {
  const Workspace other;
  other.write_all("", example());
  const Workspace here;
  fs::create_directory_symlink(other.path(), here.path("src"));
  EXPECT_THAT(read_from(here).sources, IsEmpty());
  fs::create_symlink(other.path("descent.cpp"), here.path("descent.cpp"));
  EXPECT_THROW(read_from(here), Unreadable);
  fs::remove(here.path("descent.cpp"));
  mkfifo(here.path("descent.cpp").c_str(), 0600);
  EXPECT_THROW(read_from(here), Unreadable);
}

TEST(Intake, NamesTheLimitThatAHandInIsPast) {
  const Files huge{{"descent.cpp", std::string(kMaxCodeFileBytes + 1, ' ')}};
  expect_unreadable(huge, "limit of 2 MB");
  expect_unreadable({{"hw.zip", zip_of(huge)}}, "limit of 2 MB");
  Files many;
  for (std::size_t i = 0; i <= kMaxSourceFiles; ++i) many["f" + std::to_string(i) + ".cpp"] = "";
  expect_unreadable(many, "limit of 30");
  for (std::size_t i = 0; i <= kMaxEntries; ++i) many["data" + std::to_string(i)] = "";
  expect_unreadable({{"hw.zip", zip_of(many)}}, "limit of 50000 files");
  Files nested = example();
  for (int depth = 0; depth <= kMaxArchiveNesting; ++depth) nested = {{"a.zip", zip_of(nested)}};
  expect_unreadable(nested, "nested deeper than the limit of 4");
}

}  // namespace
}  // namespace ridgeline::testing
