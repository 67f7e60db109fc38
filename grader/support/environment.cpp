#include "support/environment.hpp"

#include <cstdlib>

#include "support/errors.hpp"

namespace ridgeline {

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::optional<std::uint32_t> megabytes_in_environment(const char* name) {
  const std::string text = environment(name);
  if (text.empty()) return std::nullopt;
  char* end = nullptr;
  const std::int64_t megabytes = std::strtoll(text.c_str(), &end, 10);
  if (*end != '\0' || megabytes < 1 || megabytes > 100'000'000)
    throw InputError(fmt::format("{} is '{}'. Set it to a whole number of megabytes.", name, text));
  return static_cast<std::uint32_t>(megabytes);
}

}  // namespace ridgeline
