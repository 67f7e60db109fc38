#include "gradebook/adjustments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/result.hpp"
#include "judge/text.hpp"
#include "support/sheet.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

const std::vector<std::string> kColumns{"student",        "check",   "mark",  "late_days",
                                        "extension_days", "members", "reason"};

// For the instructor's own use. Any other title may be a misspelt one, whose values must not be lost in
// silence.
const std::vector<std::string> kPassedOver{"name",  "email",   "date",     "note",
                                           "notes", "comment", "comments", "remarks"};

bool is_header(const Row& row) {
  return row.cells.size() > 1 &&
         std::ranges::any_of(row.cells, [](const Cell& cell) { return plain_title(cell.text) == "student"; });
}

class Reader {
 public:
  Reader(const fs::path& path, const Scheme& scheme, const Roster& roster)
      : sheet_(read_sheet(path, is_header, "the columns " + joined(kColumns))),
        scheme_(scheme),
        finder_(roster) {
    std::vector<bool> known(sheet_.header.cells.size());
    for (const std::string& title : kColumns) {
      columns_[title] = sheet_.column(title);
      if (columns_[title]) known[*columns_[title]] = true;
    }
    for (const Row& row : sheet_.rows) {
      for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if ((i < known.size() && known[i]) || row.at(i).empty()) continue;
        const std::string title = sheet_.header.at(i);
        if (std::ranges::count(kPassedOver, plain_title(title)) > 0) continue;
        if (title.empty())
          sheet_.fail(row, fmt::format("'{}' is in no column. Put quotes around text that holds '{}'.",
                                       row.at(i), sheet_.separator));
        sheet_.fail(sheet_.header,
                    fmt::format("'{}' is not a known column. {}", title, suggestion(title, kColumns)));
      }
    }
  }

  Adjustments read() && {
    // Members first, since other rows may be about them.
    for (const Row& row : sheet_.rows) read_members(row);
    for (const Row& row : sheet_.rows) {
      Adjustment& adjustment = adjustments_[student_in(row)];
      read_days(row, "late_days", adjustment.late_days);
      read_days(row, "extension_days", adjustment.extension_days);
      if (!cell(row, "mark").empty() || !cell(row, "check").empty()) read_mark(row, adjustment.marks);
    }
    return std::move(adjustments_);
  }

 private:
  std::string cell(const Row& row, const std::string& title) const { return row.at(columns_.at(title)); }

  std::string student_in(const Row& row) const {
    std::string text = cell(row, "student");
    if (text.empty()) sheet_.fail(row, "this row names no student. Give one in every row.");
    const std::vector<std::string> found = finder_.matches(text);
    if (found.size() == 1) return found.front();
    if (found.empty() && adjustments_.contains(text)) return text;
    sheet_.fail(row, finder_.complaint(text) + (finder_.matches(text).empty()
                                                    ? " If they handed nothing in, add an empty folder with "
                                                      "their id to the submissions, and run grade."
                                                    : ""));
  }

  double number(const Row& row, const std::string& title, double most) const {
    const std::optional<double> value = number_in(cell(row, title));
    if (value && *value >= 0 && *value <= most) return *value;
    sheet_.fail(row, fmt::format("'{}' is '{}'. Write a number from 0 to {}, such as 2 or 2.5.", title,
                                 cell(row, title), most));
  }

  void read_members(const Row& row) {
    std::string list = cell(row, "members");
    std::ranges::replace_if(list, [](char c) { return contains(",;\n", {&c, 1}); }, ' ');
    for (const std::string_view word : split(list, ' ')) {
      if (word.empty()) continue;
      const std::string leader = student_in(row);
      const std::vector<std::string> known = finder_.matches(std::string(word));
      const std::string member = printable(known.size() == 1 ? known.front() : word);
      if (member == leader) continue;
      const auto leads = [&](const auto& entry) { return entry.second.group_of == member; };
      if (!adjustments_[member].group_of.empty() || !adjustments_[leader].group_of.empty() ||
          std::ranges::any_of(adjustments_, leads)) {
        sheet_.fail(row,
                    fmt::format("'{}' or '{}' is already in a group. List each group once.", leader, member));
      }
      adjustments_[member].group_of = leader;
    }
  }

  void read_days(const Row& row, const std::string& title, std::optional<double>& days) const {
    if (cell(row, title).empty()) return;
    if (days)
      sheet_.fail(
          row, fmt::format("'{}' already has '{}' in a row above. Keep one.", cell(row, "student"), title));
    days = number(row, title, 1000);
  }

  void read_mark(const Row& row, std::vector<ManualMark>& marks) const {
    const std::string wanted = cell(row, "check");
    // A total may hold a bonus.
    Scheme::Item item{"", 2 * scheme_.max_score()};
    std::vector<std::string> ids{"total"};
    for (const Scheme::Item& check : scheme_.checks) {
      ids.push_back(check.id);
      if (plain_title(wanted) == plain_title(check.id) ||
          plain_title(wanted) == plain_title(title_of(check.id)))
        item = check;
    }
    if (item.id.empty() && !wanted.empty() && plain_title(wanted) != "total") {
      sheet_.fail(row, fmt::format("there is no check '{}'. {}", wanted, suggestion(wanted, ids)));
    }
    const double points = number(row, "mark", static_cast<double>(item.points) / kOnePoint);
    if (cell(row, "reason").empty())
      sheet_.fail(row, "this mark has no 'reason'. Give one: the student will read it.");
    if (std::ranges::count(marks, item.id, &ManualMark::check) > 0) {
      sheet_.fail(row,
                  fmt::format("'{}' already has this mark in a row above. Keep one.", cell(row, "student")));
    }
    marks.push_back({item.id, std::llround(points * kOnePoint), printable(cell(row, "reason"), 2000)});
  }

  Sheet sheet_;
  const Scheme& scheme_;
  StudentFinder finder_;
  std::map<std::string, std::optional<std::size_t>> columns_;
  Adjustments adjustments_;
};

}  // namespace

std::string loose_id(const std::string& id) {
  std::string loose = lower_case(id.substr(id.starts_with('\'') ? 1 : 0));
  if (loose.ends_with(".0")) loose.resize(loose.size() - 2);
  if (!loose.empty() && loose.find_first_not_of("0123456789") == std::string::npos) {
    loose.erase(0, std::min(loose.find_first_not_of('0'), loose.size() - 1));
  }
  return loose;
}

StudentFinder::StudentFinder(const Roster& roster) : roster_(roster) {
  for (const auto& [student, name] : roster) {
    by_loose_id_.emplace(loose_id(student), student);
    if (!name.empty() && loose_id(name) != loose_id(student)) by_loose_id_.emplace(loose_id(name), student);
  }
}

std::vector<std::string> StudentFinder::matches(const std::string& text) const {
  if (roster_.contains(text)) return {text};
  std::vector<std::string> found;
  for (auto [entry, end] = by_loose_id_.equal_range(loose_id(text)); entry != end; ++entry)
    found.push_back(entry->second);
  return found;
}

std::string StudentFinder::complaint(const std::string& text) const {
  if (const std::vector<std::string> found = matches(text); !found.empty()) {
    return fmt::format("'{}' could be any of {}. Write the id.", text, joined(found));
  }
  std::vector<std::string> choices;
  for (const auto& [student, name] : roster_) {
    choices.push_back(student);
    if (!name.empty()) choices.push_back(name);
  }
  return fmt::format("there is no student '{}'. {}", text, suggestion(text, choices));
}

Adjustments read_adjustments(const fs::path& path, const Scheme& scheme, const Roster& roster) {
  std::error_code absent;
  if (!fs::exists(path, absent) || fs::is_empty(path)) return {};
  return Reader(path, scheme, roster).read();
}

}  // namespace ridgeline
