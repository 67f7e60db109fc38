#include "support/blanks.hpp"

#include <regex>

#include "support/home.hpp"

namespace ridgeline {
namespace {

// In one pass, so that an instructor's text that holds such a name stays as it is.
std::string filled(const std::string& pattern, const Blanks& blanks) {
  static const std::regex kBlank("@([A-Z_]+)@");
  std::string text;
  auto rest = pattern.begin();
  for (std::smatch found; std::regex_search(rest, pattern.end(), found, kBlank); rest = found[0].second)
    text += found.prefix().str() + blanks.at(found[1]);
  return text.append(rest, pattern.end());
}

}  // namespace

Files filled_folder(const fs::path& folder, const Blanks& blanks) {
  Files files;
  for (const auto& [path, text] : files_in(tools_folder() / folder)) {
    if (path.ends_with(".in")) {
      files[fs::path(path).replace_extension()] = filled(text, blanks);
    } else {
      files[path] = text;
    }
  }
  return files;
}

}  // namespace ridgeline
