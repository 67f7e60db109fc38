// Everything that happens in a supervisor's child between fork and exec.
#pragma once

#include <sys/types.h>

#include "sandbox/command.hpp"
#include "sandbox/seccomp.hpp"

namespace ridgeline {

struct ChildDescriptors {
  int output;
  int reply;
  int complaint;  // gets the reason if the command cannot be started, and closes on exec
};

class Jail {
 public:
  // Tries out what this machine can enforce.
  Jail();

  const Confinement& confinement() const { return confinement_; }

  [[noreturn]] void enter(const Command& command, ChildDescriptors descriptors) const;

 private:
  SyscallFilter tool_filter_{Role::Tool};
  SyscallFilter program_filter_{Role::Program};
  pid_t supervisor_;
  uid_t user_;
  Confinement confinement_;
};

}  // namespace ridgeline
