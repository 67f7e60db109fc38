#include "support/blanks.hpp"

#include "support/home.hpp"

namespace ridgeline {
namespace {

std::string filled(const std::string& pattern, const Blanks& blanks) {
  static const std::regex kBlank("@([A-Z_]+)@");
  return with_each_replaced(pattern, kBlank, [&](const std::smatch& found) { return blanks.at(found[1]); });
}

}  // namespace

std::string with_each_replaced(const std::string& text, const std::regex& blank,
                               const std::function<std::string(const std::smatch&)>& filling) {
  std::string done;
  auto rest = text.begin();
  for (std::smatch found; std::regex_search(rest, text.end(), found, blank); rest = found[0].second)
    done += found.prefix().str() + filling(found);
  return done.append(rest, text.end());
}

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
