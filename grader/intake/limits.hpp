// What one hand-in may hold. docs/security.md lists these for users.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>

#include "support/files.hpp"

namespace ridgeline {

inline constexpr std::uintmax_t kMaxArchiveBytes = 100 * kMegabyte;
inline constexpr std::uintmax_t kMaxUnpackedBytes = 1000 * kMegabyte;
inline constexpr std::uintmax_t kMaxCodeFileBytes = 2 * kMegabyte;
inline constexpr std::uintmax_t kMaxCodeBytes = 20 * kMegabyte;
inline constexpr std::size_t kMaxEntries = 50'000;
inline constexpr std::size_t kMaxCodeFiles = 500;
inline constexpr std::size_t kMaxSourceFiles = 30;
inline constexpr int kMaxArchiveNesting = 4;
inline constexpr int kMaxFolderNesting = 40;

// A hand-in cannot be opened, is past a limit, or is ambiguous. That student gets no score, and a human
// looks.
struct Unreadable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace ridgeline
