#include "report/csv.hpp"

#include <csv.h>

#include "judge/text.hpp"
#include "support/strings.hpp"

namespace ridgeline {

std::string text_cell(std::string_view text) {
  const std::string_view start = trimmed(text).substr(0, 1);
  std::string safe = (!start.empty() && contains("=+-@", start) ? "'" : "") + std::string(text);
  if (safe.find_first_of(",;\t\"\r\n") == std::string::npos && trimmed(safe) == safe) return safe;
  std::string quoted(csv_write(nullptr, 0, safe.data(), safe.size()), '\0');
  csv_write(quoted.data(), quoted.size(), safe.data(), safe.size());
  return quoted;
}

}  // namespace ridgeline
