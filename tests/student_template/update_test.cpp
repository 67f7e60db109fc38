#include "handout/update.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/workspace.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"

namespace ridgeline::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

// NOLINTNEXTLINE(misc-multiple-inheritance): a fixture that is its own folder
class HandoutUpdate : public ::testing::Test, public Workspace {
 protected:
  void SetUp() override {
    update({{"README.md", "old\n"}, {"src/a.cpp", "stub\n"}, {".ridgeline/x", "x\n"}});
  }
  Words update(const Files& files) const { return update_folder(path("repo"), files); }

  const Files newer{{"README.md", "new\n"}, {"src/a.cpp", "better stub\n"}};
};

TEST_F(HandoutUpdate, ReplacesAndRemovesWhatNobodyHasChanged) {
  write("repo/README.md", "old\r\n");
  EXPECT_THAT(update(newer), ElementsAre());
  Files files = files_in(path("repo"));
  files.erase(".ridgeline/written.txt");
  EXPECT_EQ(files, newer);
}

TEST_F(HandoutUpdate, NeverTouchesTheStudentsCode) {
  write("repo/src/a.cpp", "work\n");
  write("repo/src/b.cpp", "more\n");
  EXPECT_THAT(update(newer), ElementsAre(HasSubstr("src/a.cpp has been worked on")));
  update({{"README.md", "with no starter\n"}});
  EXPECT_EQ(files_in(path("repo/src")), (Files{{"a.cpp", "work\n"}, {"b.cpp", "more\n"}}));
}

TEST_F(HandoutUpdate, KeepsEveryChangedVersionOfOurFiles) {
  for (const char* notes : {"first notes", "second notes"}) {
    write("repo/README.md", notes);
    update(newer);
  }
  EXPECT_EQ(read("repo/README.md"), "new\n");
  EXPECT_EQ(read("repo/README.md.yours"), "first notes");
  EXPECT_EQ(read("repo/README.md.yours2"), "second notes");
}

TEST_F(HandoutUpdate, RemovesNothingOutsideTheFolder) {
  write("outside", "kept");
  write("repo/.ridgeline/written.txt", hash_bytes("kept") + " ../outside\n");
  update(newer);
  EXPECT_EQ(read("outside"), "kept");
}

TEST_F(HandoutUpdate, WritesThroughNoLink) {
  write("elsewhere/ridge.hpp", "kept");
  fs::create_directory_symlink(path("elsewhere"), path("repo/include"));
  EXPECT_THROW(update({{"include/ridge.hpp", "ours"}}), InputError);
  EXPECT_EQ(read("elsewhere/ridge.hpp"), "kept");
}

}  // namespace
}  // namespace ridgeline::testing
