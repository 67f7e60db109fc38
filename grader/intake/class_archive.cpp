#include "intake/class_archive.hpp"

#include <algorithm>

#include "intake/archive.hpp"
#include "intake/gather.hpp"
#include "intake/limits.hpp"
#include "intake/names.hpp"
#include "intake/platforms.hpp"
#include "judge/text.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

constexpr std::size_t kMaxClassEntries = 5'000'000;
constexpr std::uintmax_t kMaxClassBytes = 100'000 * kMegabyte;

// The part of a path that stays inside the folder and that a file system can hold.
std::string safe_start(const std::string& path) {
  constexpr std::size_t kLongestName = 255;
  constexpr std::size_t kLongestPath = 2000;
  std::string start;
  for (const std::string_view part : split(path, '/')) {
    if (part == ".." || part.size() > kLongestName || start.size() + part.size() > kLongestPath) break;
    if (!part.empty() && part != ".") start += (start.empty() ? "" : "/") + std::string(part);
  }
  return start;
}

// Returns how many bytes it wrote. Throws Unreadable for what is wrong with this entry alone.
std::size_t unpack_entry(Archive& archive, const ArchiveEntry& entry, const fs::path& target) {
  std::error_code clash;
  const bool leads_outside = entry.leads_outside();
  fs::create_directories(
      entry.type == ArchiveEntry::Type::Folder || leads_outside ? target : target.parent_path(), clash);
  if (leads_outside) throw Unreadable("the archive holds a path that leads out of it: " + entry.path);
  if (clash == std::errc::no_space_on_device) throw GraderError("the disk is full");
  if (entry.type == ArchiveEntry::Type::Folder) return 0;
  if (clash || fs::is_directory(target)) throw Unreadable(entry.path + " is both a file and a folder");
  write_file(target, "");
  if (entry.type == ArchiveEntry::Type::Link)
    throw Unreadable(entry.path + " is a link. Hand in the file itself.");
  const bool is_index = base_name(entry.path) == kGradescopeIndex;
  if (!is_index && !is_worth_keeping(entry.path)) return 0;
  const std::uintmax_t limit = is_index                 ? kMaxUnpackedBytes
                               : is_archive(entry.path) ? kMaxArchiveBytes
                                                        : kMaxCodeFileBytes;
  const std::optional<std::string> content = archive.content(limit);
  if (!content)
    throw Unreadable(fmt::format("{} is larger than the limit of {} MB", entry.path, limit / kMegabyte));
  write_file(target, *content);
  return content->size();
}

// The first two parts of a path may be the class's folder and the student's, which may be called anything.
bool is_ignored_in_class(const std::string& path) {
  const std::vector<std::string_view> parts = split(path, '/');
  if (std::ranges::any_of(parts, is_litter)) return true;
  return parts.size() > 3 && is_ignored(path.substr(parts[0].size() + parts[1].size() + 2));
}

}  // namespace

std::string UnpackedClass::problem_under(const fs::path& entry) const {
  const std::string path = entry.lexically_relative(folder);
  if (problems.contains(path)) return problems.at(path);
  const auto below = problems.lower_bound(path + "/");
  return below != problems.end() && below->first.starts_with(path + "/") ? below->second : "";
}

UnpackedClass unpack_class(const fs::path& archive_path, const fs::path& folder) try {
  UnpackedClass unpacked{folder, {}};
  fs::create_directories(folder);
  Archive archive(archive_path);
  std::size_t entries = 0;
  std::uintmax_t bytes = 0;
  while (const std::optional<ArchiveEntry> entry = archive.next()) {
    if (++entries > kMaxClassEntries || bytes > kMaxClassBytes) {
      throw Unreadable(fmt::format("it is past the limit of {} files or {} GB", kMaxClassEntries,
                                   kMaxClassBytes / kMegabyte / 1000));
    }
    const std::string path = safe_start(entry->path);
    if (path.empty() && entry->leads_outside())
      throw Unreadable("it holds a path that leads out of it: " + entry->path);
    if (path.empty() || (!entry->leads_outside() && is_ignored_in_class(path))) continue;
    try {
      bytes += unpack_entry(archive, *entry, folder / path);
    } catch (const Unreadable& problem) {
      unpacked.problems.emplace(path, problem.what());
    }
  }
  return unpacked;
} catch (const Unreadable& problem) {
  throw InputError(
      fmt::format("cannot read the class from {}: {}. Download it again, or unpack it and name the folder.",
                  archive_path.string(), printable(problem.what(), 400)));
}

}  // namespace ridgeline
