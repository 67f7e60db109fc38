// The system calls that a confined process may make. All others fail with ENOSYS.
#pragma once

#include <linux/filter.h>

#include <vector>

#include "sandbox/command.hpp"

namespace ridgeline {

// Compiled once, because libseccomp takes longer than the check that it would guard.
class SyscallFilter {
 public:
  explicit SyscallFilter(Role role);

  // From here on, it binds this process and its children.
  void load() const;

 private:
  std::vector<sock_filter> program_;
};

}  // namespace ridgeline
