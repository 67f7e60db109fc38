#include "intake/submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "intake/gather.hpp"
#include "intake/limits.hpp"
#include "intake/names.hpp"
#include "intake/source_text.hpp"
#include "judge/text.hpp"
#include "spec/source_names.hpp"

namespace ridgeline {
namespace {

std::string without_space(std::string text) {
  std::erase_if(text, [](unsigned char c) { return std::isspace(c) != 0; });
  return text;
}

// Keeps those that pass the test, unless none does.
void prefer(std::vector<std::string>& paths, const auto& test) {
  if (std::ranges::any_of(paths, test))
    std::erase_if(paths, [&](const std::string& path) { return !test(path); });
}

class Arranger {
 public:
  Arranger(Files found, const Assignment& assignment) : found_(std::move(found)), assignment_(assignment) {
    for (auto& [path, text] : found_) {
      text = decoded(std::move(text));
      by_name_[original_name(base_name(path))].push_back(path);
    }
  }

  Submission arrange() && {
    set_header_aside();
    for (const std::string& file : assignment_.files) choose(file);
    for (const auto& [path, text] : found_) {
      if (!names_.contains(path) && is_part_of_the_solution(path, text)) take(path, free_name_for(path));
    }
    const auto sources = static_cast<std::size_t>(
        std::ranges::count_if(submission_.paths, [](const auto& p) { return is_source(p.first); }));
    if (sources > kMaxSourceFiles) {
      throw Unreadable(
          fmt::format("it holds {} source files, more than the limit of {}", sources, kMaxSourceFiles));
    }
    if (sources == 0) return {};
    for (const auto& [name, path] : submission_.paths) {
      submission_.sources[name] = with_flat_includes(found_.at(path), path, names_, assignment_.header.file);
    }
    supply_the_starters_helpers();
    return std::move(submission_);
  }

 private:
  void note(const std::string& text) { submission_.notes.push_back(printable(text, 400)); }

  void take(const std::string& path, const std::string& name) {
    names_[path] = name;
    submission_.paths[name] = path;
  }

  void set_header_aside() {
    const Header& header = assignment_.header;
    for (const std::string& path : by_name_[original_name(header.file)]) {
      names_[path] = header.file;
      if (without_space(found_.at(path)) == without_space(header.text)) continue;
      note(fmt::format("Your {} differs from the course's, which was used in its place.", path));
    }
  }

  void choose(const std::string& file) {
    const std::vector<std::string>& all = by_name_[original_name(file)];
    if (all.empty()) return;
    std::vector<std::string> paths = all;
    const std::string starter = without_space(assignment_.starter.at(file));
    prefer(paths, [&](const std::string& path) { return without_space(found_.at(path)) != starter; });
    prefer(paths, [](const std::string& path) { return !is_set_aside(path); });
    std::ranges::stable_sort(paths, {}, &std::string::size);
    const std::string chosen = without_space(found_.at(paths.front()));
    for (const std::string& other : paths) {
      if (without_space(found_.at(other)) == chosen) continue;
      throw Unreadable(
          fmt::format("both {} and {} could be {}, and they differ. Keep only the one that is meant.",
                      paths.front(), other, file));
    }
    for (const std::string& path : all) names_[path] = file;
    take(paths.front(), file);
    if (base_name(paths.front()) != file || all.size() > 1)
      note(fmt::format("{} was graded as {}.", paths.front(), file));
  }

  // Students need not hand back what they were given and not asked to write.
  void supply_the_starters_helpers() {
    for (const auto& [name, text] : assignment_.starter) {
      const bool is_a_helper =
          name != assignment_.header.file && std::ranges::count(assignment_.files, name) == 0;
      if (is_a_helper && is_part_of_the_solution(name, text)) submission_.sources.try_emplace(name, text);
    }
  }

  static bool is_part_of_the_solution(const std::string& path, const std::string& text) {
    const bool is_test =
        contains(text, "gtest/gtest.h") || contains(text, "catch2/") || contains(text, "doctest.h");
    return !is_source(original_name(base_name(path))) || !(is_test || is_set_aside(path));
  }

  // Plain enough for a command line and an #include.
  std::string free_name_for(const std::string& path) const {
    constexpr std::size_t kLongest = 100;
    std::string name(base_name(path));
    if (!is_code(name)) name = original_name(name);
    name.erase(0, name.size() - std::min(name.size(), kLongest));
    std::ranges::replace_if(
        name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '.' && c != '+' && c != '-'; }, '_');
    while (submission_.paths.contains(name) || name == assignment_.header.file || name.starts_with('.'))
      name.insert(0, "_");
    return name;
  }

  Files found_;
  const Assignment& assignment_;
  std::map<std::string, std::vector<std::string>> by_name_;
  std::map<std::string, std::string> names_;  // path in the hand-in → flat name
  Submission submission_;
};

}  // namespace

HandIn hand_in_at(const fs::path& path) {
  const std::string name = fs::canonical(path).filename();
  return {printable(name), {{fs::is_directory(path) ? "" : name, path}}, "", {}};
}

Submission read_submission(const HandIn& hand_in, const Assignment& assignment) {
  return Arranger(gather_code(hand_in, assignment.files), assignment).arrange();
}

Work open_hand_in(const HandIn& hand_in, const Assignment& assignment) try {
  return {hand_in.student, hand_in.identity, read_submission(hand_in, assignment), ""};
} catch (const Unreadable& problem) {
  return {hand_in.student, hand_in.identity, {}, problem.what()};
}

}  // namespace ridgeline
