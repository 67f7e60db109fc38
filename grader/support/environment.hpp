// Ridgeline's settings in the environment.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ridgeline {

// Empty if it is not set.
std::string environment(const char* name);

// Throws InputError if it is set to anything but a whole number of megabytes.
std::optional<std::uint32_t> megabytes_in_environment(const char* name);

}  // namespace ridgeline
