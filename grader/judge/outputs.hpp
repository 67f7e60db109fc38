// What came of calling a submission's functions.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "values/value.hpp"

namespace ridgeline {

enum class FaultKind : std::uint8_t {
  NotWritten,      // detail: the function that is still the starter's
  Missing,         // detail: a sentence on what is not defined
  CompileError,    // detail: the first error
  Unlinked,        // detail: a sentence on the library function that could not be found
  Assertion,       // detail: the condition that failed
  Threw,           // detail: what()
  Signal,          // detail: the signal's name, such as SIGSEGV
  StackOverflow,   //
  Exited,          // called exit()
  TimedOut,        //
  Stalled,         // slept or waited, without using the processor
  OutOfMemory,     //
  ResultTooLarge,  // detail: the limit
  Garbled,         // what came back was no reply of ours
};

struct Location {
  std::string file;
  std::uint32_t line = 0;
  std::string function;

  static auto members(auto& self) { return std::tie(self.file, self.line, self.function); }
};

struct Fault {
  FaultKind kind = FaultKind::Signal;
  std::string detail;
  std::optional<Location> location;
  bool before_first_call = false;

  static auto members(auto& self) {
    return std::tie(self.kind, self.detail, self.location, self.before_first_call);
  }
};

// The results of a check's cases, in order. A fault belongs to the first case that has no result.
struct Run {
  std::vector<Value> values;
  std::optional<Fault> fault;
  std::string printed;      // the start of what the public cases printed
  double slowest_call = 0;  // in seconds of CPU time

  static auto members(auto& self) {
    return std::tie(self.values, self.fault, self.printed, self.slowest_call);
  }
};

struct Outputs {
  std::vector<Run> runs;  // one for each check of the key
  bool mentions_float = false;

  static auto members(auto& self) { return std::tie(self.runs, self.mentions_float); }
};

// A starter's function throws an exception whose message is its name followed by this.
inline constexpr std::string_view kNotWrittenSuffix = " is not written yet";

}  // namespace ridgeline
