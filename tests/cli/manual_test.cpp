// The commands that the README and the guide to authoring show are run as they stand.
#include "harness/matchers.hpp"
#include "harness/workspace.hpp"
#include "judge/text.hpp"
#include "support/environment.hpp"
#include "support/home.hpp"
#include "support/strings.hpp"

namespace ridgeline::testing {
namespace {

Words blocks_of(const std::string& page, const std::string& language) {
  const std::string text = read_file(source_root() / page);
  const std::string fence = "```" + language + "\n";
  Words blocks;
  for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
    at += fence.size();
    blocks.push_back(text.substr(at, text.find("```", at) - at));
  }
  return blocks;
}

Finished run_script(const Workspace& here, const std::string& script) {
  return here.run({"bash", "-euo", "pipefail", "-c", script},
                  {"PATH=" + home().string() + ":" + environment("PATH")});
}

TEST(Manual, TheGuideToAuthoringWorksFromTopToBottom) {
  const Workspace here;
  const Finished run = run_script(here, joined(blocks_of("docs/authoring.md", "sh"), ""));
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_THAT(run.out, AllOf(HasSubstr("range-is-the-largest in range"), HasSubstr("0 kept full marks"),
                             HasSubstr("ridge passes")));
  EXPECT_THAT(here.read("week3-starter/src/statistics.cpp"), HasSubstr("range is not written yet"));
}

// The README's first two commands are what builds and runs this test.
TEST(Manual, TheReadmesCommandsPrintWhatItShows) {
  const Workspace here;
  fs::create_directory(here.path("build"));
  fs::create_symlink(ridgeline_program(), here.path("build/ridgeline"));
  fs::create_directory_symlink(source_root() / "examples", here.path("examples"));
  int commands = 0;
  for (const std::string& block : blocks_of("README.md", "console")) {
    std::string printed;
    for (const std::string_view line : split(block, '\n')) {
      if (line.starts_with("$ ")) {
        const Finished run = run_script(here, std::string(line.substr(2)));
        EXPECT_EQ(run.err, "") << line;
        printed = run.out;
        ++commands;
      } else if (!contains(line, "…")) {
        EXPECT_THAT(printed, HasSubstr(std::string(line) + "\n"));
      }
    }
  }
  EXPECT_GE(commands, 2);
}

}  // namespace
}  // namespace ridgeline::testing
