#include "spec/data.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "judge/text.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/sheet.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

constexpr std::size_t kMostNumbers = 1'000'000;

using Numbers = std::vector<double>;

Sheet sheet_with(const fs::path& path, const std::vector<std::string>& titles) {
  const auto read = [&](std::ptrdiff_t least) {
    const auto is_header = [&](const Row& row) {
      return std::ranges::count_if(titles, [&](const std::string& title) {
               const auto plain = [](const Cell& cell) { return plain_title(cell.text); };
               return std::ranges::count(row.cells, plain_title(title), plain) > 0;
             }) >= least;
    };
    return read_sheet(path, is_header, "the columns " + joined(titles));
  };
  try {
    return read(std::ssize(titles));
  } catch (const InputError&) {
    return read(1);  // so that the column which is missing can be named
  }
}

class NumberColumns {
 public:
  NumberColumns(const fs::path& path, const std::vector<std::string>& titles,
                std::optional<char> decimal_mark)
      : sheet_(sheet_with(path, titles)), decimal_mark_(decimal_mark) {
    for (const std::string& title : titles) columns_.push_back(column_called(title));
    if (sheet_.rows.size() * titles.size() > kMostNumbers) {
      throw InputError(
          fmt::format("{} has {} rows of {}, and the limit is {} numbers. Keep a sample of them.",
                      sheet_.path, sheet_.rows.size(), counted(titles.size(), "column"), kMostNumbers));
    }
    if (!decimal_mark_) find_decimal_mark();
  }

  std::vector<Numbers> rows() const {
    std::vector<Numbers> rows;
    for (const Row& row : sheet_.rows) {
      require_no_stray_cell(row);
      Numbers& numbers = rows.emplace_back();
      for (const std::size_t column : columns_) numbers.push_back(number_at(row, column));
      require_no_summary_label(row);
    }
    require_no_last_row_of_sums(rows);
    return rows;
  }

 private:
  std::size_t column_called(const std::string& title) const {
    if (const std::optional<std::size_t> column = sheet_.column(title)) return *column;
    const std::vector<std::string> titles = collect(sheet_.header.cells, &Cell::text);
    sheet_.fail(sheet_.header, fmt::format("there is no column '{}'. {}", title, suggestion(title, titles)));
  }

  // From the first number that can be read in only one way.
  void find_decimal_mark() {
    for (const Row& row : sheet_.rows) {
      for (const std::size_t column : columns_) {
        const bool with_point = number_with('.', row.at(column)).has_value();
        if (with_point == number_with(',', row.at(column)).has_value()) continue;
        decimal_mark_ = with_point ? '.' : ',';
        return;
      }
    }
  }

  // A spreadsheet pads the header as far as a column with no title, so a longer row has been shifted.
  void require_no_stray_cell(const Row& row) const {
    if (row.cells.size() <= sheet_.header.cells.size()) return;
    for (std::size_t i = row.cells.size(); i > 0 && sheet_.header.at(i - 1).empty(); --i) {
      if (!row.at(i - 1).empty())
        sheet_.fail(
            row,
            "this row has more cells than the header. Put quotes around a cell that holds the separator.");
    }
  }

  void require_no_summary_label(const Row& row) const {
    static const std::set<std::string, std::less<>> kLabels{
        "total",  "totals", "grandtotal", "subtotal",   "sum",   "average", "avg",  "mean",
        "median", "summe",  "gesamt",     "mittelwert", "somme", "moyenne", "suma", "promedio"};
    for (const Cell& cell : row.cells) {
      if (!kLabels.contains(plain_title(cell.text.substr(0, cell.text.find(':'))))) continue;
      sheet_.fail(row, fmt::format("this row says '{}', so it seems to sum up the others. Remove it, or if "
                                   "it is data, change that word.",
                                   cell.text));
    }
  }

  void require_no_last_row_of_sums(const std::vector<Numbers>& rows) const {
    constexpr std::size_t kFewest = 6;  // among fewer, it could be chance
    if (rows.size() < kFewest) return;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      double sum = 0;
      for (std::size_t i = 0; i + 1 < rows.size(); ++i) sum += rows[i][column];
      if (std::abs(rows.back()[column] - sum) >= 1e-3 * std::abs(sum)) return;
    }
    sheet_.fail(sheet_.rows.back(),
                "this row holds the sums of the others. Remove it, or if it is data, move it up.");
  }

  double number_at(const Row& row, std::size_t column) const {
    const std::string text = row.at(column);
    const std::string title = sheet_.header.at(column);
    const std::optional<double> number = number_with(decimal_mark_.value_or('.'), text);
    if (text.empty()) sheet_.fail(row, fmt::format("'{}' is empty. Fill it in, or remove the row.", title));
    if (!number) {
      sheet_.fail(row,
                  fmt::format("'{}' is '{}', which is not a plain number with the file's decimal mark. Save "
                              "the column with no units, currency or percent signs, or remove the row.",
                              title, printable(text, 60)));
    }
    // Only commas between cells rule out a spreadsheet that puts points between thousands.
    if (!decimal_mark_ && (contains(text, ",") || (sheet_.separator != ',' && contains(text, ".")))) {
      sheet_.fail(row, fmt::format("'{}' is '{}', and nothing in the file tells whether that mark is for "
                                   "decimals or for thousands. Beside 'columns' in assignment.yaml, add "
                                   "'decimal_mark: point' or 'decimal_mark: comma'.",
                                   title, text));
    }
    return *number;
  }

  Sheet sheet_;
  std::vector<std::size_t> columns_;
  std::optional<char> decimal_mark_;
};

Value matrix_of(const std::vector<const Numbers*>& rows, std::size_t columns) {
  Value matrix{
      Kind::Matrix, static_cast<std::uint32_t>(rows.size()), static_cast<std::uint32_t>(columns), {}, {}};
  for (std::size_t column = 0; column < columns; ++column) {
    for (const Numbers* row : rows) matrix.numbers.push_back((*row)[column]);
  }
  return matrix;
}

}  // namespace

DataSet read_data_set(const std::string& name, const fs::path& path, const std::vector<std::string>& columns,
                      std::optional<char> decimal_mark) {
  const std::vector<Numbers> rows = NumberColumns(path, columns, decimal_mark).rows();
  // Shuffled by a hash of the numbers, which also keeps equal rows together.
  std::map<std::string, std::vector<const Numbers*>> shuffled;
  for (const Numbers& row : rows) shuffled[hash_of(row)].push_back(&row);
  if (shuffled.size() < 2) {
    throw InputError(
        fmt::format("{} needs at least two different rows: one for the public cases, and one for the hidden.",
                    path.string()));
  }
  std::vector<const Numbers*> shown;
  std::vector<const Numbers*> hidden;
  for (const auto& [hash, equal_rows] : shuffled) {
    std::ranges::copy(equal_rows, std::back_inserter(shown.size() <= hidden.size() ? shown : hidden));
  }
  return {name, columns, matrix_of(shown, columns.size()), matrix_of(hidden, columns.size())};
}

}  // namespace ridgeline
