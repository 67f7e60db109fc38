#include "support/sheet.hpp"

#include <csv.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "judge/text.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

constexpr std::uintmax_t kLargestSheet = 100 * kMegabyte;
constexpr std::size_t kHeaderWithinRows = 50;

struct Reading {
  std::size_t position = 0;
  std::size_t cell_begin = 0;
  int line = 1;
  bool at_row_start = true;
  Row row;
  std::vector<Row> rows;
  bool in_open_quote = false;
};

void end_cell(void* text, std::size_t size, void* state) {
  Reading& reading = *static_cast<Reading*>(state);
  const std::string_view content = size == 0 ? "" : std::string_view(static_cast<const char*>(text), size);
  reading.row.cells.push_back({std::string(trimmed(content)), reading.cell_begin, reading.position});
  reading.cell_begin = reading.position + 1;
}

void end_row(int /*terminator*/, void* state) {
  Reading& reading = *static_cast<Reading*>(state);
  const bool empty = std::ranges::all_of(reading.row.cells, &std::string::empty, &Cell::text);
  if (!empty) reading.rows.push_back(std::move(reading.row));
  reading.row = {};
  reading.at_row_start = true;
}

// libcsv tells no positions, so it is given one byte at a time.
Reading parse(const std::string& bytes, char separator, std::size_t most_rows) {
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, separator);
  csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
  Reading reading;
  for (reading.position = bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
       reading.position < bytes.size() && reading.rows.size() < most_rows; ++reading.position) {
    const char byte = bytes[reading.position];
    const bool ends_line = byte == '\n' || (byte == '\r' && bytes[reading.position + 1] != '\n');
    if (reading.at_row_start) {
      reading.cell_begin = reading.position;
      reading.row.line = reading.line;
      reading.at_row_start = byte == '\n' || byte == '\r';
    }
    csv_parse(&parser, &byte, 1, end_cell, end_row, &reading);
    if (ends_line) ++reading.line;
  }
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  reading.in_open_quote = csv_fini(&parser, end_cell, end_row, &reading) != 0;
  csv_free(&parser);
  return reading;
}

std::string sheet_bytes(const fs::path& path) {
  std::error_code absent;
  if (!fs::is_regular_file(path, absent))
    throw InputError(fmt::format("there is no file {}.", path.string()));
  if (fs::file_size(path) > kLargestSheet)
    throw InputError(fmt::format("{} is larger than the limit of 100 MB.", path.string()));
  std::string bytes = read_file(path);
  if (bytes.find('\0') == std::string::npos) return bytes;
  throw InputError(fmt::format("{} is a workbook or UTF-16 text. Save it as \"CSV UTF-8\".", path.string()));
}

// "12,345,678.9": the digits before the decimal mark come in threes.
bool is_grouped(std::string_view text, char group_mark, char decimal_mark) {
  if (text.starts_with('-')) text.remove_prefix(1);
  const std::string_view whole = text.substr(0, text.find(decimal_mark));
  if (text.find(group_mark, whole.size()) != std::string_view::npos) return false;
  for (std::size_t i = 0; i < whole.size(); ++i) {
    const bool digit = whole[i] >= (i == 0 ? '1' : '0') && whole[i] <= '9';
    if (i > 0 && (whole.size() - i) % 4 == 0 ? whole[i] != group_mark : !digit) return false;
  }
  return whole.size() % 4 != 0;
}

}  // namespace

std::string plain_title(std::string_view title) {
  std::string plain = lower_case(title);
  replace_all(plain, "\xC2\xA0", "");
  std::erase_if(plain, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  return plain;
}

std::optional<std::size_t> Sheet::column(std::string_view title) const {
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < header.cells.size(); ++i) {
    if (plain_title(header.cells[i].text) != plain_title(title)) continue;
    if (found) fail(header, fmt::format("two columns are called '{}'. Remove or rename one.", title));
    found = i;
  }
  return found;
}

void Sheet::fail(const Row& row, const std::string& message) const {
  throw InputError(fmt::format("{}:{}: {}", path, row.line, message));
}

Sheet read_sheet(const fs::path& path, const std::function<bool(const Row&)>& is_header,
                 std::string_view wanted) {
  Sheet sheet{path.string(), sheet_bytes(path), ',', {}, {}};
  for (const char separator : {',', ';', '\t', '|'}) {
    if (std::ranges::none_of(parse(sheet.bytes, separator, kHeaderWithinRows).rows, is_header)) continue;
    Reading reading = parse(sheet.bytes, separator, std::string::npos);
    if (reading.in_open_quote) sheet.fail(reading.row, "a quotation mark is opened here and never closed.");
    const auto header = std::ranges::find_if(reading.rows, is_header);
    sheet.separator = separator;
    sheet.header = *header;
    sheet.rows.assign(std::make_move_iterator(header + 1), std::make_move_iterator(reading.rows.end()));
    return sheet;
  }
  const std::string_view start = trimmed(sheet.bytes);
  throw InputError(fmt::format("{} has no header row with {}. It begins: {}", sheet.path, wanted,
                               printable(start.substr(0, start.find_first_of("\r\n")), 120)));
}

std::optional<double> number_with(char decimal_mark, std::string_view cell) {
  std::string text(cell.substr(cell.starts_with('+') ? 1 : 0));
  replace_all(text, "−", "-");
  for (const char* mark : {"\u00A0", "\u202F", "'", "’"}) replace_all(text, mark, " ");
  const char other_mark = decimal_mark == ',' ? '.' : ',';
  const char group_mark = contains(text, " ") ? ' ' : other_mark;
  if (text.find(group_mark) != std::string::npos) {
    if (!is_grouped(text, group_mark, decimal_mark)) return std::nullopt;
    std::erase(text, group_mark);
  }
  std::ranges::replace(text, ',', '.');
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() && std::isfinite(number)
             ? std::optional(number)
             : std::nullopt;
}

std::optional<double> number_in(std::string_view cell) {
  const std::optional<double> with_point = number_with('.', cell);
  const std::optional<double> with_comma = number_with(',', cell);
  if (with_point && with_comma && contains(cell, ",")) return std::nullopt;
  return with_point ? with_point : with_comma;
}

std::string quoted_cell(const std::string& text, std::string_view separators) {
  if (text.find_first_of(std::string(separators) + "\"\r\n") == std::string::npos && trimmed(text) == text)
    return text;
  std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
  csv_write(quoted.data(), quoted.size(), text.data(), text.size());
  return quoted;
}

std::string text_cell(std::string_view text) {
  const std::string_view start = trimmed(text).substr(0, 1);
  return quoted_cell((!start.empty() && contains("=+-@", start) ? "'" : "") + std::string(text));
}

}  // namespace ridgeline
