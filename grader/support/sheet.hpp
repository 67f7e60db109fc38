// CSV as spreadsheets save it. Each cell knows its place in the file, so that one can be changed and no
// other.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"

namespace ridgeline {

struct Cell {
  std::string text;  // with no space around it
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct Row {
  int line = 0;
  std::vector<Cell> cells;

  // Empty past the row's end, or with no column.
  std::string at(std::optional<std::size_t> column) const {
    return column && *column < cells.size() ? cells[*column].text : "";
  }
};

struct Sheet {
  std::string path;
  std::string bytes;
  char separator = ',';
  Row header;
  std::vector<Row> rows;  // those below the header that are not empty

  // By its title, whatever the letter case, spaces and underscores. Two with that title are an error.
  std::optional<std::size_t> column(std::string_view title) const;

  [[noreturn]] void fail(const Row& row, const std::string& message) const;
};

// The separator is the one under which some row near the top is a header. `wanted` says in words what that
// row looks like. Throws InputError.
Sheet read_sheet(const fs::path& path, const std::function<bool(const Row&)>& is_header,
                 std::string_view wanted);

// "Late days" and "late_days" give the same.
std::string plain_title(std::string_view title);

// The other of '.' and ',', a space or an apostrophe may stand between thousands.
std::optional<double> number_with(char decimal_mark, std::string_view cell);

// With a point or a comma for decimals. "1,000" is nothing, since it may mean either of two numbers.
std::optional<double> number_in(std::string_view cell);

// In quotes if it needs them.
std::string quoted_cell(const std::string& text, std::string_view separators = ",;\t");

// A cell that a spreadsheet shows as this text, and never runs as a formula.
std::string text_cell(std::string_view text);

}  // namespace ridgeline
