#include "local/linking.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/tools.hpp"
#include "harness/workspace.hpp"

namespace ridgeline::testing {
namespace {

struct System {
  std::string name;
  std::string target;
  Words link;  // after lld's name
};

std::ostream& operator<<(std::ostream& out, const System& system) { return out << system.name; }

// NOLINTNEXTLINE(misc-multiple-inheritance): a fixture that is its own folder
class Linking : public ::testing::TestWithParam<System>, public Workspace {};

// clang and lld work for any system, so long as no header or library of it is needed.
TEST_P(Linking, MakesAStudentsObjectsLink) {
  const std::string clang = find_tool(*this, {"clang++-22", "clang++"});
  const std::string lld = find_tool(*this, {"lld-22", "lld"});
  if (clang.empty() || lld.empty()) GTEST_SKIP() << "clang++ or lld is not on PATH";
  const std::string common =
      "int count = 1; int helper() { return count; } inline int both() { return 2; } int lost(int);\n"
      "int main() { return helper() + both() + lost(1); }\n";
  const Words sources{common, common + "int max_count = 3;\n",
                      "extern \"C\" { void ridgeline_undefined() {} int main() { return 0; } }\n"};
  Words link{lld};
  link.insert(link.end(), GetParam().link.begin(), GetParam().link.end());
  std::vector<ObjectFile> objects;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    write("file.cpp", sources[i]);
    link.push_back(std::to_string(i) + ".o");
    ASSERT_EQ(run({clang, "-target", GetParam().target, "-c", "file.cpp", "-o", link.back()}).status, 0);
    if (i < 2) objects.emplace_back(read(link.back()));
  }
  EXPECT_THAT(run(link).err, ::testing::HasSubstr("duplicate symbol"));

  const std::vector<Symbols> symbols = make_linkable(objects);
  for (std::size_t i = 0; i < objects.size(); ++i) write(std::to_string(i) + ".o", objects[i].bytes());
  const Finished linked = run(link);
  EXPECT_EQ(linked.status, 0) << linked.err;
  ASSERT_EQ(symbols[1].undefined.size(), 1);
  EXPECT_EQ(student_function(symbols[1].undefined[0]), "lost");
}

const Words kLikeMicrosoft{"-flavor", "link", "/entry:main", "/nodefaultlib", "/subsystem:console"};

INSTANTIATE_TEST_SUITE_P(
    On, Linking,
    ::testing::Values(System{"Linux", "x86_64-linux-gnu", {"-flavor", "gnu", "-e", "main"}},
                      System{
                          "MacOS",
                          "arm64-apple-macos13",
                          {"-flavor", "darwin", "-arch", "arm64", "-platform_version", "macos", "13", "13"}},
                      System{"Windows", "x86_64-pc-windows-msvc", kLikeMicrosoft},
                      System{"Windows32", "i686-pc-windows-msvc", kLikeMicrosoft}),
    ::testing::PrintToStringParamName());

TEST(StudentFunction, LeavesOutLibrariesAndVariables) {
  EXPECT_EQ(student_function("_ZN5ridge6helperEd"), "helper");
  EXPECT_EQ(student_function("_ZNK5Model7predictEv"), "predict");
  EXPECT_EQ(student_function("?helper@ridge@@YANN@Z"), "helper");
  for (const char* symbol :
       {"_ZN5ridge5countE", "_ZNSt8ios_base4InitC1Ev", "_ZN5Eigen8internal3fooEv", "_Znwm",
        "_ZN9__gnu_cxx3fooEv", "sqrt", "?count@@3HA", "?_Xlength_error@std@@YAXPEBD@Z",
        "?uncaught_exceptions@std@@YAHXZ", "??2@YAPEAX_K@Z", "?terminate@@YAXXZ"}) {
    EXPECT_EQ(student_function(symbol), "") << symbol;
  }
}

TEST(ObjectFile, RefusesWhatItCannotRead) {
  for (const char* bytes : {"", "BC\xC0\xDE and more bitcode", "\177ELF\2\1 cut short"})
    EXPECT_THROW(ObjectFile{bytes}, std::exception);
}

}  // namespace
}  // namespace ridgeline::testing
