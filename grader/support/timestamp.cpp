#include "support/timestamp.hpp"

#include <array>
#include <chrono>
#include <ctime>
#include <regex>

namespace ridgeline {

std::optional<std::int64_t> parse_timestamp(const std::string& text) {
  static const std::regex kForm(
      R"((\d{4})-(\d\d?)-(\d\d?)[T ]([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)? ?(?:Z|UTC|([+-])(\d\d):?(\d\d)?))",
      std::regex::icase);
  std::smatch parts;
  if (text.size() > 100 || !std::regex_match(text, parts, kForm)) return std::nullopt;
  const auto number = [&](int i) { return parts[i].matched ? std::stoi(parts[i]) : 0; };
  const auto date = std::chrono::year(number(1)) / number(2) / number(3);
  if (!date.ok()) return std::nullopt;
  const int zone_minutes = (parts[7] == "-" ? -1 : 1) * ((60 * number(8)) + number(9));
  const auto moment = std::chrono::sys_days(date) + std::chrono::hours(number(4)) +
                      std::chrono::minutes(number(5) - zone_minutes) + std::chrono::seconds(number(6));
  return moment.time_since_epoch().count();
}

std::string timestamp_now() {
  const std::time_t now = std::time(nullptr);
  std::tm fields{};
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", gmtime_r(&now, &fields))};
}

}  // namespace ridgeline
