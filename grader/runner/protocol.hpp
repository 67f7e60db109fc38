// What the grader and a runner say to each other.
//
// The runner reads one Request from kRequestDescriptor. It writes frames to kReplyDescriptor, each a Frame
// byte followed by its content: Ready once the student's files are loaded, then one Result for each call, or
// a Death.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "values/value.hpp"

namespace ridgeline {

inline constexpr int kRequestDescriptor = 3;
inline constexpr int kReplyDescriptor = 4;

inline constexpr std::uint32_t kPrintedBytesKept = 4096;
inline constexpr std::size_t kMaxResultNumbers = 2'000'000;
inline constexpr std::size_t kMaxReplyBytes = std::size_t{64} << 20U;

struct Request {
  std::string function;
  std::vector<Arguments> calls;

  static auto members(auto& self) { return std::tie(self.function, self.calls); }
};

enum class Frame : std::uint8_t { Ready, Result, Death };

struct CallResult {
  Value value;
  double cpu_seconds = 0;

  static auto members(auto& self) { return std::tie(self.value, self.cpu_seconds); }
};

enum class Cause : std::uint8_t { Signal, StackOverflow, TimedOut, Threw, OutOfMemory, Exited, TooLarge };

// An address in the library that was loaded as "./<library>.so".
struct CodeAddress {
  std::uint32_t library;
  std::uint32_t offset;
};

// Written as it lies in memory, because a signal handler cannot allocate.
struct Death {
  Cause cause;
  std::uint8_t signal;
  std::uint16_t depth;
  std::array<char, 300> what;
  std::array<CodeAddress, 64> stack;  // innermost first
};

// What the generated bindings export under this name.
using CallFunction = void(const std::string& function, const Arguments& arguments, Value& result);
inline constexpr const char* kCallSymbol = "ridgeline_call";

}  // namespace ridgeline
