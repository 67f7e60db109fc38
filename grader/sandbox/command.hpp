// What the grader asks of a supervisor, and what it hears back.
#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "runner/protocol.hpp"

namespace ridgeline {

// What this machine lets a supervisor enforce, beyond resource limits.
struct Confinement {
  bool seccomp = false;
  int landlock_abi = 0;  // 0 for none
  bool other_user = false;

  static auto members(auto& self) { return std::tie(self.seccomp, self.landlock_abi, self.other_user); }
};

enum class Role : std::uint8_t {
  Tool,     // a compiler or the like: may start processes, and write in its folder
  Program,  // student code: may do neither
};

struct Command {
  Role role = Role::Program;
  std::vector<std::string> arguments;  // the first is the program's path
  std::vector<std::string> environment;
  std::string folder;                 // it starts there, and may read it
  std::vector<std::string> readable;  // other files and folders that it may read
  std::vector<std::string> lent;      // files that it gets open, as lent_path(0), lent_path(1), …
  std::string input;                  // on kRequestDescriptor
  double cpu_seconds = 10;
  std::uint32_t memory_mb = 512;                  // of address space
  std::uint32_t heap_mb = 0;                      // if not 0, a tighter limit that leaves out mapped files
  std::uint32_t output_kept = kPrintedBytesKept;  // bytes, from the start

  static auto members(auto& self) {
    return std::tie(self.role, self.arguments, self.environment, self.folder, self.readable, self.lent,
                    self.input, self.cpu_seconds, self.memory_mb, self.heap_mb, self.output_kept);
  }
};

inline constexpr int kFirstLentDescriptor = 5;

// Reaches a lent file even where the folders above it are closed to the sandbox's user.
inline std::string lent_path(int index) {
  return "/proc/self/fd/" + std::to_string(kFirstLentDescriptor + index);
}

enum class Ending : std::uint8_t { Exited, Signalled, OutOfCpu, Stalled, ReplyTooLarge, NotStarted };

struct Outcome {
  Ending ending = Ending::NotStarted;
  int code = 0;  // the exit status or the signal
  double cpu_seconds = 0;
  std::uint32_t peak_mb = 0;
  std::string output;      // the start of standard output and error; for NotStarted, the cause
  std::string output_end;  // their last few thousand bytes
  std::string reply;       // from kReplyDescriptor

  bool succeeded() const { return ending == Ending::Exited && code == 0; }
  static auto members(auto& self) {
    return std::tie(self.ending, self.code, self.cpu_seconds, self.peak_mb, self.output, self.output_end,
                    self.reply);
  }
};

}  // namespace ridgeline
