// Hands a batch to Slurm as a job array.
#pragma once

#include <string>
#include <vector>

#include "classroom/batch.hpp"

namespace ridgeline {

struct SlurmJob {
  std::string id;
  std::string cluster;  // empty for the local one
};

// Throws GraderError unless this machine can submit jobs.
void require_slurm();

// `options` go to sbatch. Each task writes a file in `logs`. Throws InputError if sbatch refuses.
SlurmJob submit(const Batch& batch, const fs::path& logs, const std::vector<std::string>& options);

// Until no task is queued or running, however they ended.
void wait_for(const SlurmJob& job, const Batch& batch);

}  // namespace ridgeline
