// The record that every report is made from.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/key.hpp"
#include "judge/outputs.hpp"

namespace ridgeline {

enum class CheckStatus : std::uint8_t {
  Passed,
  Failed,
  Carried,
  NotWritten,
  CompileError,
  Crashed,
  TimedOut,
  OutOfMemory
};

enum class Status : std::uint8_t { Graded, NoSubmission, Unreadable, GraderError };

struct NamedMistake {
  std::string id;
  std::string hint;
};

struct CheckResult {
  std::string id;
  std::string function;
  CheckStatus status = CheckStatus::Failed;
  Points score = 0;
  Points max_score = 0;
  std::string message;
  std::vector<NamedMistake> mistakes;
  std::string failed_case;  // its label
  std::optional<Location> location;
  std::string printed;
  std::string answer;         // equal for students who gave the same unexplained wrong answer
  std::string staff_message;  // what happened on a hidden case: never shown to a student

  bool has_full_marks() const { return status == CheckStatus::Passed || status == CheckStatus::Carried; }
};

// Who a student is on the learning platform that the hand-in came from.
struct Identity {
  std::string platform;  // "canvas", "moodle", "gradescope", or empty
  std::string name;
  std::string email;
  std::string file_prefix;  // what the name of a file that goes back to the platform must start with
  std::string submitted_at;
  bool marked_late = false;

  bool operator==(const Identity&) const = default;
  static auto members(auto& self) {
    return std::tie(self.platform, self.name, self.email, self.file_prefix, self.submitted_at,
                    self.marked_late);
  }
};

// The score after the instructor's adjustments.
struct Standing {
  std::optional<Points> score;
  std::vector<std::string> adjustments;  // sentences for the student
  std::vector<std::string> concerns;     // sentences for staff
  std::string group_of;
  std::string marks_hash;      // of the manual marks
  std::string marked_sources;  // the sources_hash for which they were given

  bool operator==(const Standing&) const = default;
};

struct EarlierScore {
  std::optional<Points> score;
  std::string until;
  std::string why;
};

struct Result {
  std::string student;
  std::string assignment;
  Status status = Status::Graded;
  std::string message;  // why there is no score
  std::vector<CheckResult> checks;
  std::vector<std::string> notes;
  std::string confinement;
  std::string assignment_hash;
  std::string sources_hash;
  std::string grader_hash;
  Identity identity;
  Standing standing;
  std::vector<EarlierScore> history;

  // The judge's own, before any adjustment.
  Points score() const;
  Points max_score() const;
  bool all_passed() const;
};

std::string_view name_of(CheckStatus status);
std::string_view name_of(Status status);

// "gradient_descent.weights" is shown as "gradient_descent: weights".
std::string title_of(std::string_view check_id);

// "2.5", "100": as few decimals as are needed.
std::string show_points(Points points);

}  // namespace ridgeline
