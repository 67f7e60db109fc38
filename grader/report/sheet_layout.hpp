// Where things are in Canvas's gradebook export and in Moodle's grading worksheet.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gradebook/scheme.hpp"
#include "support/sheet.hpp"

namespace ridgeline {

struct SheetPerson {
  std::size_t row = 0;
  std::string id;  // the platform's own
  std::string name;
  std::vector<std::string> other_ids;  // student number, login, email address
  std::string group;
  std::optional<double> maximum;
};

struct SheetLayout {
  std::string platform;
  Sheet sheet;
  std::size_t column = 0;  // the one to fill in
  char decimal_mark = '.';
  std::vector<SheetPerson> people;  // in the order of their rows
};

// With no `column`, the one that is named like the assignment. Both throw InputError.
SheetLayout canvas_layout(const fs::path& path, const std::string& column, const Scheme& scheme);

// With no `column`, "Grade".
SheetLayout moodle_layout(const fs::path& path, const std::string& column);

}  // namespace ridgeline
