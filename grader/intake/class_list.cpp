#include "intake/class_list.hpp"

#include <algorithm>
#include <map>

#include "intake/class_archive.hpp"
#include "intake/names.hpp"
#include "judge/text.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

std::vector<fs::path> entries_of(const fs::path& folder, const fs::path& results) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename();
    std::error_code absent;
    const bool read_me = !entry.is_directory(absent) && lower_case(without_extension(name)) == "readme";
    if (!is_litter(name) && !read_me && !fs::equivalent(entry, results, absent)) entries.push_back(entry);
  }
  if (error) throw InputError(fmt::format("cannot read {}: {}.", folder.string(), error.message()));
  std::ranges::sort(entries);
  return entries;
}

std::optional<std::string> named_file_among(const std::vector<fs::path>& entries,
                                            const Assignment& assignment) {
  for (const std::string& file : assignment.files) {
    const auto is_it = [&](const fs::path& entry) {
      return original_name(entry.filename().string()) == original_name(file);
    };
    if (std::ranges::any_of(entries, is_it)) return file;
  }
  return std::nullopt;
}

std::string usable_id(const std::string& name) {
  constexpr std::size_t kLongest = 150;
  std::string id = printable(name, kLongest);
  std::ranges::replace_if(id, [](char c) { return c == '\n' || c == '\t'; }, ' ');
  return id == name ? id : id + "-" + hash_of(name).substr(0, 6);
}

std::string plain_id(const fs::path& entry) {
  std::error_code broken_link;
  const std::string name = entry.filename();
  return fs::is_directory(entry, broken_link) ? name : without_extension(name);
}

}  // namespace

std::vector<HandIn> list_class(const fs::path& submissions, const Assignment& assignment,
                               const fs::path& scratch, const fs::path& results) {
  std::error_code absent;
  const bool packed = fs::is_regular_file(submissions, absent);
  if (!packed && !fs::is_directory(submissions, absent)) {
    throw InputError(
        fmt::format("there is no {}. Name the folder or archive that has one entry for each student.",
                    submissions.string()));
  }
  const UnpackedClass unpacked =
      packed ? unpack_class(submissions, scratch / "class") : UnpackedClass{submissions, {}};
  std::vector<fs::path> entries = entries_of(unpacked.folder, results);
  // An archive of a folder has that folder at its top.
  while (packed && entries.size() == 1 && fs::is_directory(entries.front())) {
    std::vector<fs::path> inside = entries_of(entries.front(), results);
    if (inside.empty() || named_file_among(inside, assignment) || fs::exists(entries.front() / "src")) break;
    entries = std::move(inside);
  }
  if (entries.empty()) {
    throw InputError(fmt::format("{} is empty. It should hold one folder or archive for each student.",
                                 submissions.string()));
  }
  if (const std::optional<std::string> file = named_file_among(entries, assignment)) {
    throw InputError(
        fmt::format("{} holds {}, so it is one student's work. Name the folder above it, or use "
                    "'ridgeline check'.",
                    submissions.string(), *file));
  }

  std::map<std::string, int> uses;
  for (const fs::path& entry : entries) ++uses[plain_id(entry)];
  std::vector<HandIn> hand_ins;
  for (const fs::path& entry : entries) {
    const std::string name = entry.filename();
    // ada/ and ada.zip may be two people, and so may a.zip/ and a.zip.tar.
    const bool unique =
        uses[plain_id(entry)] == 1 &&
        (name == plain_id(entry) || !fs::exists(entry.parent_path() / plain_id(entry), absent));
    hand_ins.push_back({usable_id(unique ? plain_id(entry) : name),
                        {{fs::is_directory(entry, absent) ? "" : name, entry}},
                        unpacked.problem_under(entry)});
  }
  std::ranges::sort(hand_ins, {}, &HandIn::student);
  return hand_ins;
}

}  // namespace ridgeline
