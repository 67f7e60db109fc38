// Runs commands under supervisors. Any number of threads may call it at once; each gets a supervisor of its
// own.
#pragma once

#include <condition_variable>
#include <limits>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "sandbox/command.hpp"
#include "support/files.hpp"

namespace ridgeline {

class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  // Throws GraderError if the command cannot be started, or if something outside kills it.
  Outcome run(const Command& command);

  Confinement confinement();

  // From now on, a thread waits for its turn while this many commands are running.
  void limit_to(unsigned jobs);

 private:
  struct Supervisor;
  std::unique_ptr<Supervisor> take();
  void give_back(std::unique_ptr<Supervisor> supervisor);
  class Turn;

  std::mutex mutex_;
  std::condition_variable turn_ended_;
  unsigned running_ = 0;
  unsigned most_running_ = std::numeric_limits<unsigned>::max();
  std::vector<std::unique_ptr<Supervisor>> idle_;
};

// "limits, seccomp, Landlock ABI 4, another user"
std::string describe(const Confinement& confinement);

// Throws GraderError, with the fix, unless strangers' code can be kept from the machine and from these paths.
void require_boundary(const Confinement& confinement, const std::vector<fs::path>& secrets);

}  // namespace ridgeline
