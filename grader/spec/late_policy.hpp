// The `late` section of assignment.yaml. With none, lateness costs nothing, as a learning platform may deduct
// too.
#pragma once

#include <string>
#include <tuple>

namespace ridgeline {

class Setting;

struct LatePolicy {
  double percent_per_day = 0;  // of the score that was earned, for each day begun
  double max_percent = 100;
  double grace_minutes = 0;
  std::string due;  // empty, or a timestamp

  static auto members(auto& self) {
    return std::tie(self.percent_per_day, self.max_percent, self.grace_minutes, self.due);
  }
};

LatePolicy read_late_policy(const Setting& root);

}  // namespace ridgeline
