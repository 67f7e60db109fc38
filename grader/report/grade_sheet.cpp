#include "report/grade_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "gradebook/adjustments.hpp"
#include "gradebook/standing.hpp"
#include "report/class_report.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

using RowIndex = std::multimap<std::string, std::size_t>;

// Moodle writes a name's underscores as spaces and drops signs that a file name cannot hold. Letters outside
// ASCII are left out too, as a spreadsheet may have saved them in another encoding.
std::string letters_of(const std::string& name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
  std::ranges::sort(letters);
  return letters;
}

class Matcher {
 public:
  explicit Matcher(const SheetLayout& layout) : layout_(layout) {
    for (std::size_t i = 0; i < layout.people.size(); ++i) {
      const SheetPerson& person = layout.people[i];
      if (!person.id.empty()) by_id_.emplace(loose_id(person.id), i);
      for (const std::string& id : person.other_ids) {
        if (!id.empty()) by_other_id_.emplace(loose_id(id), i);
      }
      if (!person.group.empty()) by_group_.emplace(letters_of(person.group), i);
    }
  }

  // Several only for a team in Moodle.
  std::vector<std::size_t> rows_of(const Result& result) const {
    const Identity& identity = result.identity;
    if (identity.platform == layout_.platform) {
      std::vector<std::size_t> rows = only(by_id_, result.student, result);
      if (layout_.platform != "moodle" || identity.name.empty()) {
        return rows.empty() && !result.standing.group_of.empty() ? only(by_other_id_, result.student, result)
                                                                 : rows;
      }
      // A team's download has the group's id, which may equal some other participant's.
      const std::string name = letters_of(identity.name);
      if (!rows.empty() && is_own_row(rows[0], identity.name)) return rows;
      return all(by_group_, name);
    }
    std::vector<std::size_t> rows;
    // One platform's ids mean nothing on another.
    if (identity.platform != "canvas" && identity.platform != "moodle")
      rows = only(by_other_id_, result.student, result);
    if (rows.empty() && !identity.email.empty()) rows = only(by_other_id_, identity.email, result);
    if (rows.empty() && identity.platform.empty()) rows = only(by_id_, result.student, result);
    return rows;
  }

 private:
  static std::vector<std::size_t> all(const RowIndex& index, const std::string& key) {
    std::vector<std::size_t> rows;
    for (auto [entry, end] = index.equal_range(key); entry != end; ++entry) rows.push_back(entry->second);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
  }

  std::vector<std::size_t> only(const RowIndex& index, const std::string& id, const Result& result) const {
    std::vector<std::size_t> rows = all(index, loose_id(id));
    if (rows.size() < 2) return rows;
    layout_.sheet.fail(row(rows[1]), fmt::format("this row and line {} both fit {}. Remove one of them.",
                                                 row(rows[0]).line, who(result)));
  }

  bool is_own_row(std::size_t person, const std::string& name) const {
    const std::string& listed = layout_.people[person].name;
    if (!listed.empty()) return by_group_.empty() || letters_of(listed) == letters_of(name);
    // With titles in another language, or with blind marking, where the name is the identifier's first word.
    return std::ranges::any_of(row(person).cells, [&](const Cell& cell) {
      return cell.text.starts_with(name) || letters_of(cell.text) == letters_of(name);
    });
  }

  const Row& row(std::size_t person) const { return layout_.sheet.rows[layout_.people[person].row]; }

  const SheetLayout& layout_;
  RowIndex by_id_;
  RowIndex by_other_id_;
  RowIndex by_group_;
};

// "hw1-carol" for carol, as repositories are often named.
bool may_be_theirs(const std::string& student, const SheetPerson& person) {
  const auto words = [](const std::string& id) {
    std::string text = lower_case(id);
    std::ranges::replace_if(text, [](char c) { return c == '_' || c == ' '; }, '-');
    return "-" + text + "-";
  };
  return std::ranges::any_of(person.other_ids, [&](const std::string& id) {
    return !id.empty() && words(student).find(words(id.substr(0, id.find('@')))) != std::string::npos;
  });
}

class Filler {
 public:
  Filler(const SheetLayout& layout, const Scheme& scheme, bool missing_is_zero)
      : layout_(layout), scheme_(scheme), missing_is_zero_(missing_is_zero) {}

  void list(const std::string& heading, const std::string& line) { lists_[heading].push_back(line); }

  void add_stray(const Result& result) {
    strays_.push_back(result.student);
    list("In the results, but not on the sheet", who(result));
  }

  void fill(const SheetPerson& person, const Result* result) {
    const Row& row = layout_.sheet.rows[person.row];
    const std::string now = row.at(layout_.column);
    const std::string label =
        person.name.empty() ? person.id : fmt::format("{} ({})", person.id, person.name);
    if (lower_case(now) == "ex" || lower_case(now) == "n/a")
      return list("Excused or not assigned, and left so", label);
    if (result != nullptr && result->standing.score) return write(row, scaled(*result, person, label));
    if (result != nullptr && result->status != Status::NoSubmission) {
      return list("No score, so left as it was", fmt::format("{}: {}", label, result->message));
    }
    const auto stray =
        std::ranges::find_if(strays_, [&](const std::string& one) { return may_be_theirs(one, person); });
    if (stray != strays_.end()) {
      return list(
          "Left as it was. If the hand-in is theirs, list them under its 'members' in adjustments.csv",
          fmt::format("{}: {}", label, *stray));
    }
    // A mark that is already there was given by someone who knew more.
    const bool zero = missing_is_zero_ && now.empty();
    if (zero) write(row, 0);
    list(zero ? "No hand-in, so given 0" : "No hand-in, so left as it was", label);
  }

  FilledSheet finish() && {
    const Sheet& sheet = layout_.sheet;
    filled_ += sheet.bytes.substr(copied_);
    std::string report =
        fmt::format("Filled in '{}' for {} of {} on the sheet.\n", sheet.header.at(layout_.column), written_,
                    counted(layout_.people.size(), "student"));
    for (const auto& [heading, lines] : lists_)
      report += fmt::format("{}:\n  {}\n", heading, joined(lines, "\n  "));
    return {std::move(filled_), report};
  }

 private:
  // In hundredths.
  std::int64_t scaled(const Result& result, const SheetPerson& person, const std::string& label) {
    const Points out_of = result.status == Status::Graded ? result.max_score() : scheme_.max_score();
    const Points maximum = person.maximum ? std::llround(*person.maximum * kOnePoint) : out_of;
    Points score = *result.standing.score;
    if (layout_.platform == "moodle" && score > out_of) {
      list("Given the maximum, as Moodle takes nothing above it", label);
      score = out_of;
    }
    return out_of == 0 ? 0 : ((score * maximum) + (5 * out_of)) / (10 * out_of);
  }

  void write(const Row& row, std::int64_t hundredths) {
    const Sheet& sheet = layout_.sheet;
    std::string cell =
        quoted_cell(fmt::format("{}{}{:02}", hundredths / 100, layout_.decimal_mark, hundredths % 100),
                    {&sheet.separator, 1});
    // A spreadsheet may have dropped the empty cells at the end of a row.
    const bool present = layout_.column < row.cells.size();
    if (!present) cell.insert(0, layout_.column + 1 - row.cells.size(), sheet.separator);
    const std::size_t begin = present ? row.cells[layout_.column].begin : row.cells.back().end;
    filled_ += sheet.bytes.substr(copied_, begin - copied_) + cell;
    copied_ = present ? row.cells[layout_.column].end : begin;
    ++written_;
  }

  const SheetLayout& layout_;
  const Scheme& scheme_;
  bool missing_is_zero_;
  std::string filled_;
  std::size_t copied_ = 0;
  std::size_t written_ = 0;
  std::vector<std::string> strays_;
  std::map<std::string, std::vector<std::string>> lists_;
};

}  // namespace

FilledSheet fill_sheet(const SheetLayout& layout, const std::vector<Result>& results, const Scheme& scheme,
                       bool missing_is_zero) {
  const Matcher matcher(layout);
  Filler filler(layout, scheme, missing_is_zero);
  std::vector<const Result*> owners(layout.people.size());
  for (const Result& result : results) {
    const std::vector<std::size_t> rows = matcher.rows_of(result);
    if (rows.empty()) filler.add_stray(result);
    for (const std::size_t row : rows) {
      if (owners[row] != nullptr) {
        layout.sheet.fail(layout.sheet.rows[layout.people[row].row],
                          fmt::format("both {} and {} fit this row. Remove the result that is not meant.",
                                      who(*owners[row]), who(result)));
      }
      owners[row] = &result;
    }
    if (!result.standing.score) continue;
    for (const std::string& concern : concerns(result, scheme))
      filler.list("Look at these", who(result) + ": " + concern);
  }
  if (std::ranges::count(owners, nullptr) == std::ssize(owners)) {
    throw InputError(
        fmt::format("nobody on {} is in the results. Is it the sheet of this class and this assignment?",
                    layout.sheet.path));
  }
  for (std::size_t i = 0; i < owners.size(); ++i) filler.fill(layout.people[i], owners[i]);
  return std::move(filler).finish();
}

}  // namespace ridgeline
