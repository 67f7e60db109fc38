#include "judge/result.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ridgeline {

Points Result::score() const {
  Points total = 0;
  for (const CheckResult& check : checks) total += check.score;
  return total;
}

Points Result::max_score() const {
  Points total = 0;
  for (const CheckResult& check : checks) total += check.max_score;
  return total;
}

bool Result::all_passed() const {
  return status == Status::Graded && std::ranges::all_of(checks, [](const CheckResult& check) {
           return check.status == CheckStatus::Passed;
         });
}

std::string_view name_of(CheckStatus status) {
  constexpr std::array kNames{"passed",        "failed",  "carried",   "not_written",
                              "compile_error", "crashed", "timed_out", "out_of_memory"};
  return kNames.at(static_cast<std::size_t>(status));
}

std::string_view name_of(Status status) {
  constexpr std::array kNames{"graded", "no_submission", "unreadable", "grader_error"};
  return kNames.at(static_cast<std::size_t>(status));
}

std::string title_of(std::string_view check_id) {
  std::string title(check_id);
  if (const std::size_t dot = title.find('.'); dot != std::string::npos) title.replace(dot, 1, ": ");
  return title;
}

std::string show_points(Points points) {
  std::string text = (points < 0 ? "-" : "") + std::to_string(std::abs(points) / kOnePoint);
  std::string decimals = std::to_string(kOnePoint + (std::abs(points) % kOnePoint)).substr(1);
  decimals.erase(decimals.find_last_not_of('0') + 1);
  return decimals.empty() ? text : text + "." + decimals;
}

}  // namespace ridgeline
