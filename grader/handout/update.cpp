#include "handout/update.hpp"

#include <algorithm>

#include "handout/contents.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

// A line "hash path" for each file as it was last written, which tells an old file from a changed one.
constexpr const char* kManifest = ".ridgeline/written.txt";

using Hashes = std::map<std::string, std::string>;

// git may have changed the line ends, which is nobody's work.
std::string hash_of_text(std::string text) {
  std::erase(text, '\r');
  return hash_bytes(text);
}

bool is_the_students(const std::string& path) {
  return path.starts_with(std::string(kStudentFolder) + "/") || path == ".gitignore";
}

// Also false for one that leads through a link, which a student's repository can point anywhere.
bool stays_inside(const fs::path& folder, const fs::path& path) {
  if (path.empty() || path.is_absolute() || std::ranges::count(path, "..") > 0) return false;
  for (fs::path above = path.parent_path(); !above.empty(); above = above.parent_path()) {
    if (fs::is_symlink(folder / above)) return false;
  }
  return true;
}

// Nothing if there is no such file. What is not a plain file matches no hash.
std::optional<std::string> present_hash(const fs::path& path) {
  const fs::file_status status = fs::symlink_status(path);
  if (!fs::exists(status)) return std::nullopt;
  return fs::is_regular_file(status) ? hash_of_text(read_file(path)) : "not a file";
}

Hashes read_manifest(const fs::path& folder) {
  const std::string text = read_file_if_present(folder / kManifest).value_or("");
  Hashes hashes;
  for (const std::string_view line : split(text, '\n')) {
    const std::size_t space = line.find(' ');
    if (space != std::string_view::npos)
      hashes[std::string(trimmed(line.substr(space)))] = line.substr(0, space);
  }
  return hashes;
}

std::string set_aside(const fs::path& folder, const std::string& path) {
  std::string name = path + ".yours";
  for (int n = 2; fs::exists(fs::symlink_status(folder / name)); ++n)
    name = fmt::format("{}.yours{}", path, n);
  fs::rename(folder / path, folder / name);
  return name;
}

}  // namespace

std::vector<std::string> update_folder(const fs::path& folder, const Files& files) {
  for (const auto& [path, text] : files) {
    if (stays_inside(folder, path)) continue;
    throw InputError(
        fmt::format("{} lies behind a link. Put a real folder in its place. Nothing was written.",
                    (folder / path).string()));
  }
  Hashes earlier = read_manifest(folder);
  std::vector<std::string> remarks;
  std::string manifest;
  for (const auto& [path, text] : files) {
    const std::string wanted = hash_of_text(text);
    const std::optional<std::string> present = present_hash(folder / path);
    manifest += fmt::format("{} {}\n", wanted, path);
    if (present == wanted) continue;
    if (present && present != earlier[path]) {
      if (is_the_students(path)) {
        remarks.push_back(fmt::format("{} has been worked on, and stays as it is.", path));
        continue;
      }
      remarks.push_back(
          fmt::format("{} had been changed. That version is now {}.", path, set_aside(folder, path)));
    }
    fs::create_directories((folder / path).parent_path());
    write_file(folder / path, text);
  }
  for (const auto& [path, hash] : earlier) {
    const bool dropped = !files.contains(path) && !is_the_students(path) && stays_inside(folder, path);
    if (dropped && present_hash(folder / path) == hash) fs::remove(folder / path);
  }
  write_file(folder / kManifest, manifest);
  return remarks;
}

}  // namespace ridgeline
