// A real Slurm of one node, in a temporary folder and on loopback. It needs root.
#pragma once

#include <vector>

#include "harness/workspace.hpp"

namespace ridgeline::testing {

class Cluster {
 public:
  static bool can_start();

  Cluster();
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;
  ~Cluster();

  // Leads Slurm's commands here, and keeps the tasks' cache here too.
  Words environment() const;
  Finished run(const Words& command) const { return home_.run(command, environment()); }

 private:
  Workspace home_;
  std::vector<Started> daemons_;
};

}  // namespace ridgeline::testing
