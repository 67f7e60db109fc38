// What `checks` and the runner say to each other.
//
// "runner CHECK [FILE]" reads calls/CHECK in the build folder. It makes FILE once it has reached main, and
// adds each result to it. If it cannot finish, the last thing it prints is kLastWords, a FaultKind's number
// as one letter from 'a', a space and the detail.
#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "judge/key.hpp"

namespace ridgeline {

namespace fs = std::filesystem;

inline constexpr std::string_view kLastWords = "\n[runner stopped] ";

// The grader's Eigen is optimised and this one is not, so a right answer takes longer here.
inline double seconds_allowed(const Limits& limits) { return std::max(4 * limits.cpu_seconds, 5.0); }

struct Calls {
  std::string function;
  Limits limits;
  std::vector<Arguments> arguments;

  static auto members(auto& self) { return std::tie(self.function, self.limits, self.arguments); }
};

// Both programs lie in its bin/.
inline fs::path build_folder_of(const char* program) {
  return fs::weakly_canonical(fs::absolute(program)).parent_path().parent_path();
}

// Empty if there is no such file.
inline std::string read_bytes(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace ridgeline
