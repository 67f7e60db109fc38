#include "intake/class_list.hpp"

#include <algorithm>
#include <map>

#include "intake/class_archive.hpp"
#include "intake/names.hpp"
#include "intake/platforms.hpp"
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

// As a file's name, and as text.
std::string usable_id(const std::string& name) {
  constexpr std::size_t kLongest = 150;
  std::string id = printable(name, kLongest);
  std::ranges::replace_if(id, [](char c) { return c == '\n' || c == '\t' || c == '/'; }, ' ');
  if (id.starts_with('.')) id.insert(0, "_");
  return id == name ? id : id + "-" + hash_of(name).substr(0, 6);
}

// A download that was unpacked, or a folder that was packed, has one folder at its top.
bool wraps_the_class(const fs::path& entry, const std::vector<fs::path>& inside, bool packed,
                     const Assignment& assignment) {
  if (std::ranges::count(inside, fs::path(kGradescopeIndex), &fs::path::filename) > 0) return true;
  return packed && !inside.empty() && !is_moodle_entry(entry.filename()) &&
         !named_file_among(inside, assignment) && !fs::exists(entry / "src");
}

std::vector<HandIn> plain_hand_ins(const std::vector<fs::path>& entries) {
  std::vector<HandIn> hand_ins;
  std::map<std::string, int> uses;
  for (const fs::path& entry : entries) {
    std::error_code broken_link;
    const bool folder = fs::is_directory(entry, broken_link);
    const std::string name = entry.filename();
    hand_ins.push_back({folder ? name : without_extension(name), {{folder ? "" : name, entry}}, "", {}});
    ++uses[hand_ins.back().student];
  }
  // ada/ and ada.zip may be two people.
  for (HandIn& hand_in : hand_ins) {
    if (uses[hand_in.student] > 1) hand_in.student = hand_in.parts.front().path.filename();
  }
  return hand_ins;
}

void make_usable(std::vector<HandIn>& hand_ins, const UnpackedClass& unpacked) {
  std::map<std::string, int> uses;
  for (HandIn& hand_in : hand_ins) {
    hand_in.student = usable_id(hand_in.student);
    if (const int use = ++uses[hand_in.student]; use > 1) hand_in.student += fmt::format(" ({})", use);
    Identity& identity = hand_in.identity;
    for (std::string* text : {&identity.name, &identity.email, &identity.file_prefix, &identity.submitted_at})
      *text = printable(*text, 300);
    if (!hand_in.parts.empty()) hand_in.problem.clear();
    for (const HandIn::Part& part : hand_in.parts) {
      if (hand_in.problem.empty()) hand_in.problem = unpacked.problem_under(part.path);
    }
  }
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
  while (entries.size() == 1 && fs::is_directory(entries.front(), absent)) {
    std::vector<fs::path> inside = entries_of(entries.front(), results);
    if (!wraps_the_class(entries.front(), inside, packed, assignment)) break;
    entries = std::move(inside);
  }
  if (const std::optional<std::string> file = named_file_among(entries, assignment)) {
    throw InputError(fmt::format(
        "{} holds {}, so it is one student's work. Name the folder above it, or use 'ridgeline check'.",
        submissions.string(), *file));
  }
  if (fs::is_directory(unpacked.folder / ".ridgeline", absent)) {
    throw InputError(
        fmt::format("{} is one student's repository. Name the folder above it, or use 'ridgeline check'.",
                    submissions.string()));
  }
  std::vector<HandIn> hand_ins = take_platform_hand_ins(entries);
  std::ranges::move(plain_hand_ins(entries), std::back_inserter(hand_ins));
  if (hand_ins.empty()) {
    throw InputError(fmt::format("{} is empty. It should hold one folder or archive for each student.",
                                 submissions.string()));
  }
  make_usable(hand_ins, unpacked);
  std::ranges::sort(hand_ins, {}, &HandIn::student);
  return hand_ins;
}

}  // namespace ridgeline
