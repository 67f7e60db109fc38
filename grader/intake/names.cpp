#include "intake/names.hpp"

#include <algorithm>
#include <regex>
#include <set>

#include "spec/source_names.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

bool any_folder(std::string_view path, const auto& test) {
  return std::ranges::any_of(split(path.substr(0, path.size() - base_name(path).size()), '/'), test);
}

}  // namespace

std::string original_name(std::string_view name) {
  constexpr std::size_t kLongestName = 255;
  static const std::regex kCopyMark(
      R"(( ?\(\d+\)|-\d+| \d+|(-| - | |_)copy( \d+)?|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.))");
  std::string plain = lower_case(trimmed(name.substr(0, kLongestName)));
  for (std::size_t before = 0; before != plain.size();) {
    before = plain.size();
    plain = std::regex_replace(plain, kCopyMark, "");
  }
  // Editors add an extension of their own to one that is already there.
  const std::string shorter = plain.substr(0, plain.rfind('.'));
  if (is_code(shorter) && (plain.ends_with(".txt") || is_code(plain))) plain = shorter;
  return is_source(plain) ? plain.substr(0, plain.rfind('.')) + ".cpp" : plain;
}

bool is_archive(std::string_view name) {
  return has_ending(name,
                    {".zip", ".tar", ".gz", ".tgz", ".bz2", ".tbz2", ".xz", ".txz", ".zst", ".7z", ".rar"});
}

std::string without_extension(std::string_view name) {
  static const std::regex kExtension(R"((\.tar(-\d+)?)?\.[^.]*$)", std::regex::icase);
  return std::regex_replace(std::string(name), kExtension, "");
}

bool is_litter(std::string_view name) {
  return (name.starts_with('.') && name != "." && name != "..") || name == "__MACOSX" ||
         name == "Thumbs.db" || name == "desktop.ini";
}

bool is_ignored(std::string_view path) {
  static const std::set<std::string_view> kNotTheirs{"build",  "cmakefiles",      "_deps", "eigen",
                                                     "eigen3", "googletest",      "gtest", "node_modules",
                                                     "vcpkg",  "vcpkg_installed", "x64"};
  return is_litter(base_name(path)) || any_folder(path, [](std::string_view folder) {
           const std::string name = lower_case(folder);
           return is_litter(folder) || kNotTheirs.contains(name) || name.starts_with("cmake-build-") ||
                  name.starts_with("eigen-") || name.starts_with("googletest-");
         });
}

bool is_set_aside(std::string_view path) {
  static const std::set<std::string_view> kAside{"old", "backup", "backups", "bak", "starter", "template"};
  return any_folder(path, [](std::string_view folder) { return kAside.contains(lower_case(folder)); });
}

}  // namespace ridgeline
