// Reads what a runner sent. Student code can write anything there, so nothing in it is trusted.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "runner/protocol.hpp"

namespace ridgeline {

struct Replies {
  bool ready = false;
  std::vector<CallResult> results;
  std::optional<Death> death;
  bool garbled = false;
};

// At most `calls` results. Each conforms to `type`, unless that is null, as it is for an instructor's cases.
Replies parse_replies(std::string_view bytes, std::size_t calls, const Type* type);

}  // namespace ridgeline
