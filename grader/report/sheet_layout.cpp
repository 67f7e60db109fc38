#include "report/sheet_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "gradebook/adjustments.hpp"
#include "judge/text.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

constexpr std::size_t kLongestTitle = 500;

bool has_title(const Row& row, std::string_view title) {
  return std::ranges::any_of(row.cells,
                             [&](const Cell& cell) { return plain_title(cell.text) == plain_title(title); });
}

std::vector<std::string> cells_under(const Sheet& sheet, const Row& row,
                                     std::initializer_list<const char*> titles) {
  std::vector<std::string> cells;
  for (const char* title : titles) cells.push_back(row.at(sheet.column(title)));
  // A login is often an email address without its domain.
  for (std::size_t i = 0; i < titles.size(); ++i) cells.push_back(cells[i].substr(0, cells[i].find('@')));
  return cells;
}

double maximum_in(const Sheet& sheet, const Row& row, std::size_t column) {
  const std::optional<double> maximum = number_in(row.at(column));
  if (maximum && *maximum > 0 && *maximum <= 100'000) return *maximum;
  sheet.fail(row, fmt::format("the maximum under '{}' is '{}', so scores cannot be scaled to it. Grade this "
                              "assignment in points.",
                              sheet.header.at(column), row.at(column)));
}

// As the maximum is written, or else as a sheet with this separator would be.
char decimal_mark(const Sheet& sheet, const std::string& maximum) {
  const std::size_t mark = maximum.find_last_of(".,");
  return mark != std::string::npos ? maximum[mark] : sheet.separator == ';' ? ',' : '.';
}

// " homework 3 splines " for "Homework 3: Splines (4412)"
std::string words_of(const std::string& title) {
  static const std::regex kBetweenWords(R"(( ?\(\d+\)$|[^a-z0-9\x80-\xFF])+)");
  return std::regex_replace(" " + lower_case(title.substr(0, kLongestTitle)), kBetweenWords, " ") + " ";
}

std::size_t canvas_column(const Sheet& sheet, const std::string& wanted, const Scheme& scheme) {
  static const std::regex kNoAssignment(
      R"((current|final) (score|points|grade)|^ (student|section|\w+name|root account|.*\bid) +$)");
  if (const auto exact = wanted.empty() ? std::nullopt : sheet.column(wanted)) return *exact;
  const std::vector<std::string> names =
      wanted.empty() ? std::vector{scheme.name, scheme.title} : std::vector{wanted};
  std::vector<std::string> all;
  std::vector<std::size_t> equal;
  std::vector<std::size_t> alike;
  for (std::size_t i = 0; i < sheet.header.cells.size(); ++i) {
    const std::string words = words_of(sheet.header.at(i));
    if (trimmed(words).empty() || std::regex_search(words, kNoAssignment)) continue;
    all.push_back(sheet.header.at(i));
    if (std::ranges::any_of(names,
                            [&](const auto& name) { return trimmed(words) == trimmed(words_of(name)); }))
      equal.push_back(i);
    if (std::ranges::any_of(names, [&](const auto& name) { return contains(words, words_of(name)); }))
      alike.push_back(i);
  }
  const std::vector<std::size_t>& found = equal.empty() ? alike : equal;
  if (found.size() == 1) return found.front();
  sheet.fail(sheet.header,
             fmt::format("{} column is named like '{}'. Give --column one of: {}.",
                         found.empty() ? "no" : "more than one", names.front(), joined(all, " | ")));
}

}  // namespace

SheetLayout canvas_layout(const fs::path& path, const std::string& column, const Scheme& scheme) {
  const auto is_header = [](const Row& row) {
    return has_title(row, "ID") && (has_title(row, "Student") || has_title(row, "LastName"));
  };
  SheetLayout layout{"canvas",
                     read_sheet(path, is_header, "'Student' and 'ID', as Canvas's gradebook export has"),
                     0,
                     '.',
                     {}};
  const Sheet& sheet = layout.sheet;
  layout.column = canvas_column(sheet, column, scheme);
  const std::optional<std::size_t> names =
      sheet.column("Student") ? sheet.column("Student") : sheet.column("LastName");
  const auto possible =
      std::ranges::find_if(sheet.rows, [](const Row& row) { return has_title(row, "Points Possible"); });
  const std::optional<double> maximum = possible == sheet.rows.end()
                                            ? std::nullopt
                                            : std::optional(maximum_in(sheet, *possible, layout.column));
  layout.decimal_mark = decimal_mark(sheet, maximum ? possible->at(layout.column) : "");

  const std::optional<std::size_t> ids = sheet.column("ID");
  for (std::size_t i = 0; i < sheet.rows.size(); ++i) {
    const Row& row = sheet.rows[i];
    if (row.at(ids).empty() || is_header(row)) continue;
    if (loose_id(row.at(ids)).find_first_not_of("0123456789") != std::string::npos) {
      sheet.fail(
          row,
          fmt::format(
              "the ID '{}' is not a whole number. A spreadsheet may have changed it: export the sheet again.",
              row.at(ids)));
    }
    layout.people.push_back({i, row.at(ids), row.at(names),
                             cells_under(sheet, row, {"SIS User ID", "SIS Login ID", "Integration ID"}), "",
                             maximum});
  }
  if (!maximum && !layout.people.empty()) {
    sheet.fail(
        sheet.header,
        "there is no 'Points Possible' row, so scores cannot be scaled. Use the sheet as Canvas exports it.");
  }
  return layout;
}

// Its titles are in the instructor's language, but the identifier comes first and the maximum follows the
// grade.
SheetLayout moodle_layout(const fs::path& path, const std::string& column) {
  const std::string title = column.empty() ? "Grade" : column;
  const auto is_header = [&](const Row& row) { return row.cells.size() > 2 && has_title(row, title); };
  const std::string wanted =
      fmt::format("'{}'. If Moodle is in another language, give its title for the grade as --column", title);
  SheetLayout layout{"moodle", read_sheet(path, is_header, wanted), 0, '.', {}};
  const Sheet& sheet = layout.sheet;
  layout.column = *sheet.column(title);
  const auto first_titled = std::ranges::find_if_not(sheet.header.cells, &std::string::empty, &Cell::text);
  const std::size_t ids = sheet.column("Identifier").value_or(first_titled - sheet.header.cells.begin());
  const std::size_t maxima = sheet.column("Maximum Grade").value_or(layout.column + 1);
  const std::optional<std::size_t> names = sheet.column("Full name");
  const std::optional<std::size_t> groups = sheet.column("Group");
  for (std::size_t i = 0; i < sheet.rows.size(); ++i) {
    const Row& row = sheet.rows[i];
    const std::string identifier = row.at(ids);
    const std::string id = identifier.substr(identifier.find_last_not_of("0123456789") + 1);
    if (id.empty()) continue;
    layout.people.push_back({i, id, row.at(names),
                             cells_under(sheet, row, {"Email address", "ID number", "Username"}),
                             row.at(groups), maximum_in(sheet, row, maxima)});
    layout.decimal_mark = decimal_mark(sheet, row.at(maxima));
  }
  return layout;
}

}  // namespace ridgeline
