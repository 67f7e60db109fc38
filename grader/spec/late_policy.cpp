#include "spec/late_policy.hpp"

#include <fmt/format.h>

#include "spec/yaml.hpp"
#include "support/timestamp.hpp"

namespace ridgeline {

LatePolicy read_late_policy(const Setting& root) {
  LatePolicy policy;
  const std::optional<Setting> late = root.find("late");
  if (!late) return policy;
  late->allow_keys({"percent_per_day", "max_percent", "grace_minutes", "due"});
  policy.percent_per_day = late->at("percent_per_day").number(0, 100);
  if (const auto most = late->find("max_percent")) policy.max_percent = most->number(0, 100);
  if (const auto grace = late->find("grace_minutes")) policy.grace_minutes = grace->number(0, 100'000);
  if (const auto due = late->find("due")) {
    policy.due = due->text();
    if (!parse_timestamp(policy.due)) {
      due->fail(fmt::format("'due' is '{}'. Write the date, time and zone, as in 2027-01-15 23:59 -08:00.",
                            policy.due));
    }
  }
  return policy;
}

}  // namespace ridgeline
