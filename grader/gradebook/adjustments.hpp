// adjustments.csv, which belongs to the instructor: manual marks, late days, extensions and group members.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gradebook/scheme.hpp"
#include "support/files.hpp"

namespace ridgeline {

inline constexpr const char* kAdjustmentsHeader =
    "student,check,mark,late_days,extension_days,members,reason\n";

struct ManualMark {
  std::string check;  // empty for the total
  Points points = 0;
  std::string reason;

  static auto members(auto& self) { return std::tie(self.check, self.points, self.reason); }
};

struct Adjustment {
  std::vector<ManualMark> marks;
  std::optional<double> late_days;
  std::optional<double> extension_days;
  std::string group_of;  // the student whose hand-in is this one's too

  static auto members(auto& self) {
    return std::tie(self.marks, self.late_days, self.extension_days, self.group_of);
  }
};

using Adjustments = std::map<std::string, Adjustment>;

// Student → name, which may be empty.
using Roster = std::map<std::string, std::string>;

// None if there is no such file. Throws InputError, with the line and the nearest match.
Adjustments read_adjustments(const fs::path& path, const Scheme& scheme, const Roster& roster);

// An id as a spreadsheet may have left it, in lower case, with no leading zeros and no ".0".
std::string loose_id(const std::string& id);

// Finds students by id, by id as a spreadsheet changes it, or by name.
class StudentFinder {
 public:
  explicit StudentFinder(const Roster& roster);

  // All that the text could mean.
  std::vector<std::string> matches(const std::string& text) const;

  // For when there is not exactly one.
  std::string complaint(const std::string& text) const;

 private:
  const Roster& roster_;
  std::multimap<std::string, std::string> by_loose_id_;
};

}  // namespace ridgeline
