#include "support/sheet.hpp"

#include "harness/matchers.hpp"
#include "harness/workspace.hpp"
#include "support/errors.hpp"
#include "support/timestamp.hpp"

namespace ridgeline::testing {
namespace {

Sheet sheet_of(const std::string& bytes) {
  const Workspace here;
  here.write("s.csv", bytes);
  return read_sheet(here.path("s.csv"), [](const Row& row) { return row.at(1) == "id"; }, "id");
}

TEST(Sheet, FindsItsHeaderAndKnowsWhereEachCellIs) {
  const Sheet sheet = sheet_of("\xEF\xBB\xBFMy class\r\n\r\nname;id\r\n;\r\n\"a;\n\"\"b\"\"\"; 7 \r\nc;8");
  ASSERT_EQ(sheet.rows.size(), 2U);
  EXPECT_EQ(sheet.separator, ';');
  EXPECT_EQ(sheet.rows[0].at(0), "a;\n\"b\"");
  EXPECT_EQ(sheet.rows[0].line, 5);
  EXPECT_EQ(sheet.rows[1].line, 7);
  const auto bytes_of = [&](const Cell& cell) {
    return sheet.bytes.substr(cell.begin, cell.end - cell.begin);
  };
  EXPECT_EQ(bytes_of(sheet.rows[0].cells[1]), " 7 ");
  EXPECT_EQ(bytes_of(sheet.rows[1].cells[0]), "c");
  EXPECT_EQ(bytes_of(sheet.rows[1].cells[1]), "8");
}

TEST(Sheet, NamesWhatItCannotRead) {
  EXPECT_THAT([] { sheet_of("name,id\na,1\n\"b,2\nc,3\n"); },
              ThrowsMessage<InputError>(HasSubstr("s.csv:3: a quotation mark")));
  EXPECT_THAT([] { sheet_of(std::string("PK\3\4\0", 5)); },
              ThrowsMessage<InputError>(HasSubstr("CSV UTF-8")));
  EXPECT_THAT([] { sheet_of("a,b\n"); }, ThrowsMessage<InputError>(HasSubstr("no header row")));
}

TEST(Sheet, ReadsNumbersWithEitherMarkAndGuessesAtNone) {
  for (const char* cell : {"1234.5", "1234,5", "1,234.50", "1.234,50", "+1234.5"})
    EXPECT_EQ(number_in(cell), 1234.5) << cell;
  for (const char* cell : {"1,000", "", "nan", "12 points", "1.2.3"}) EXPECT_FALSE(number_in(cell)) << cell;
}

TEST(Sheet, TextNeverBecomesAFormula) {
  EXPECT_EQ(text_cell("=1+1"), "'=1+1");
  EXPECT_EQ(text_cell("Núñez, José"), "\"Núñez, José\"");
}

TEST(Timestamp, NeedsAZone) {
  EXPECT_EQ(parse_timestamp("1970-01-02T00:00:01Z"), 86401);
  EXPECT_EQ(parse_timestamp("1970-01-01 16:00:01.25 -08:00"), 86401);
  EXPECT_FALSE(parse_timestamp("2027-01-15 23:59"));
  EXPECT_FALSE(parse_timestamp("2027-02-30 23:59Z"));
}

}  // namespace
}  // namespace ridgeline::testing
