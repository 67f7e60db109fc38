#include <algorithm>

#include "harness/matchers.hpp"
#include "harness/workspace.hpp"
#include "judge/text.hpp"
#include "support/strings.hpp"

namespace ridgeline::testing {
namespace {

TEST(Layers, EachFolderIncludesOnlyFromThoseBeforeIt) {
  const std::string build = read_file(source_root() / "grader/CMakeLists.txt");
  const std::size_t start = build.find("set(steps ") + 10;
  std::string order = build.substr(start, build.find(')', start) - start) + " cli";
  std::ranges::replace(order, '\n', ' ');
  const std::vector<std::string_view> steps = split(order, ' ');
  const auto rank = [&](std::string_view path) {
    return std::ranges::find(steps, path.substr(0, path.find('/')));
  };
  for (const auto& [path, text] : files_in(source_root() / "grader")) {
    for (const std::string_view line : split(text, '\n')) {
      if (!line.starts_with("#include \"") || !contains(line, "/")) continue;
      EXPECT_NE(rank(path), steps.end()) << path;
      EXPECT_LE(rank(line.substr(10)), rank(path)) << path << " has " << line;
    }
  }
}

}  // namespace
}  // namespace ridgeline::testing
