#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ridgeline {

inline constexpr double kSecondsPerDay = 86400;

// Seconds since 1970 for "2027-01-15 23:59 -08:00", "2027-01-15T23:59:00.5Z" and the like. A time with no
// zone is nothing: it would mean another moment on each machine.
std::optional<std::int64_t> parse_timestamp(const std::string& text);

// "2027-01-15T23:59:00Z"
std::string timestamp_now();

}  // namespace ridgeline
