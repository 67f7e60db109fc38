// How Ridgeline writes JSON, in its own record and for the platforms.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace ridgeline {

using Json = nlohmann::ordered_json;

inline constexpr int kOneLine = -1;

// Bytes that are not UTF-8 are replaced.
inline std::string json_text(const Json& json, int indent = 2) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace ridgeline
