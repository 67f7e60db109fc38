#include "spec/data.hpp"

#include <algorithm>

#include "harness/matchers.hpp"
#include "harness/workspace.hpp"
#include "support/errors.hpp"
#include "values/codec.hpp"

namespace ridgeline::testing {
namespace {

DataSet read(const std::string& csv, const Words& columns = {"floor area", "price"},
             std::optional<char> decimal_mark = {}) {
  const Workspace here;
  here.write("houses.csv", csv);
  return read_data_set("houses", here.path("houses.csv"), columns, decimal_mark);
}

std::vector<double> sorted_numbers(const DataSet& data) {
  std::vector<double> numbers = all_numbers(record_value({data.public_rows, data.hidden_rows}));
  std::ranges::sort(numbers);
  return numbers;
}

TEST(Data, IsTheSameHoweverASpreadsheetSavesIt) {
  const DataSet clean = read("floor area,price\n1.125,1500\n80.5,-2e-3\n3,1234567.5\n");
  EXPECT_THAT(sorted_numbers(clean), ElementsAre(-2e-3, 1.125, 3, 80.5, 1500, 1234567.5));
  const char* const with_a_title =
      "\xEF\xBB\xBFPrice\r\n\r\nStreet;PRICE;Floor_Area\r\nA;1.500;1,125\r\n;;\r\nB;-2E-03;80,5\r\nC;1.234."
      "567,5;3\r\n";
  for (const char* csv :
       {with_a_title, "floor area\tprice\t\n3\t1,234,567.5\t\n 80.5 \t-0.002\t\n1.125\t1,500\t\n",
        "floor area;price\n1,125;1 500\n80,5;−0,002\n3;1\u202F234\u00A0567,5\n",
        "floor area,price,,\n1.125,1'500,,a note\n80.5,-0.002,,\n3,1’234’567.5,,,\n",
        R"("floor area","price","note"
"1,125","1500","one, two"
"80,5","-0,002",
3,"1234567,5")"}) {
    EXPECT_EQ(encode(read(csv)), encode(clean)) << csv;
  }
}

TEST(Data, WhatCannotBeReadWithCertaintyGetsItsLine) {
  const auto expect_complaint = [](const std::string& csv, const std::string& message) {
    EXPECT_THAT([&] { read(csv); }, ThrowsMessage<InputError>(HasSubstr(message)));
  };
  expect_complaint("floor area,price\n1,2\n3,\n", "houses.csv:3: 'price' is empty");
  expect_complaint("floor area,price\n1,2\n3,NA\n", "houses.csv:3: 'price' is 'NA'");
  expect_complaint("floor area;price\n1,5;2\n3;4.5\n", "houses.csv:3: 'price' is '4.5'");
  expect_complaint("floor area;price\n1;2\n3;4.500\n", "for decimals or for thousands");
  expect_complaint("floor area,price\n1,2\n3,\"4,500\"\n", "for decimals or for thousands");
  EXPECT_THAT(sorted_numbers(read("x\n1\n\"4,500\"", {"x"}, '.')), ElementsAre(1, 4500));
  expect_complaint("floor area,price\n1,2\n3,4,5\n", "houses.csv:3: this row has more cells");
  expect_complaint("floor area,prize\n1,2\n3,4\n",
                   "houses.csv:1: there is no column 'price'. Did you mean 'prize'?");
  expect_complaint("1,2\n3,4\n", "has no header row with the columns floor area, price. It begins: 1,2");
  expect_complaint("floor area\tprice\n1\t959\n3\t1.028\n", "for decimals or for thousands");
  expect_complaint("floor area,price,,\n1,2,,\n3,1,028.4,,\n", "houses.csv:3: this row has more cells");
  expect_complaint("floor area,price\n1,2\n3,12%\n", "no units, currency or percent signs");
  expect_complaint("street,floor area,price\nA,1,2\nB,3,4\n\nAverage:,2,3\n",
                   "houses.csv:5: this row says 'Average:'");
  expect_complaint("floor area,price\n1,2\n3,4\n5,6\n7,8\n9,10.5\n25,30.5\n",
                   "houses.csv:7: this row holds the sums");
  EXPECT_NO_THROW(read("floor area,price\n1,2\n3,4\n5,6\n7,8\n25,30.5\n9,10.5\n"));
  expect_complaint("floor area,price\n1,2\n1,2\n", "two different rows");
}

TEST(Data, NoRowIsBothPublicAndHidden) {
  std::string csv = "x\n";
  for (int i = 0; i < 100; ++i) csv += std::to_string(i % 80) + "\n";
  const DataSet data = read(csv, {"x"});
  EXPECT_EQ(data.public_rows.rows + data.hidden_rows.rows, 100U);
  EXPECT_NEAR(data.public_rows.rows, 50, 1);
  for (const double row : data.public_rows.numbers) EXPECT_THAT(data.hidden_rows.numbers, Not(Contains(row)));
}

}  // namespace
}  // namespace ridgeline::testing
