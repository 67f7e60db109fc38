#include "classroom/slurm.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "judge/text.hpp"
#include "report/progress.hpp"
#include "sandbox/process.hpp"
#include "support/errors.hpp"
#include "support/home.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

using Clock = std::chrono::steady_clock;

// Each look costs the cluster's controller, so they grow rarer as the job goes on.
constexpr std::chrono::seconds kShortestPause{1};
constexpr std::chrono::seconds kLongestPause{30};
constexpr std::chrono::minutes kLongestOutage{15};

Answer look_up(const SlurmJob& job) {
  std::vector<std::string> command{"squeue", "--noheader", "--format=task %i", "--jobs=" + job.id};
  if (!job.cluster.empty()) command.push_back("--clusters=" + job.cluster);
  // A user's own defaults for squeue could hide the job.
  return ask_program(command, {"SQUEUE_STATES", "SQUEUE_PARTITION", "SQUEUE_ACCOUNT"});
}

}  // namespace

void require_slurm() {
  if (ask_program({"sbatch", "--usage"}).status != kNotOnPath) return;
  throw GraderError("there is no sbatch here. Run this on the cluster's login node, or leave out --slurm.");
}

SlurmJob submit(const Batch& batch, const fs::path& logs, const std::vector<std::string>& options) {
  make_private_folder(logs);
  std::vector<std::string> command{"sbatch", "--chdir=" + fs::absolute(logs).string()};
  command.insert(command.end(), options.begin(), options.end());
  command.insert(command.end(), {"--parsable", fmt::format("--array=1-{}", batch.tasks),
                                 tools_folder() / "templates/slurm-task.sh", this_program(), batch.folder});
  const Answer answer = ask_program(command);
  const std::vector<std::string_view> lines = split(trimmed(answer.output), '\n');
  if (answer.status != 0 || lines.empty())
    throw InputError(fmt::format("Slurm did not take the job:\n{}", trimmed(answer.errors)));
  const std::vector<std::string_view> parts = split(lines.back(), ';');
  return {std::string(parts.at(0)), std::string(parts.size() > 1 ? parts[1] : "")};
}

void wait_for(const SlurmJob& job, const Batch& batch) {
  Progress progress("Grading on Slurm", batch.size);
  const Clock::time_point start = Clock::now();
  Clock::time_point last_answer = start;
  for (std::size_t shown = 0;;) {
    std::this_thread::sleep_for(
        std::clamp<Clock::duration>((Clock::now() - start) / 20, kShortestPause, kLongestPause));
    const Answer answer = look_up(job);
    // Slurm forgets a job some minutes after its end.
    if (answer.status == 0 ? !contains(answer.output, "task ") : contains(answer.errors, "Invalid job id"))
      return;
    if (answer.status == 0) last_answer = Clock::now();
    if (Clock::now() - last_answer > kLongestOutage) {
      throw GraderError(
          fmt::format("squeue keeps failing, and job {} may still be running. Run the same command "
                      "again later. It said: {}",
                      job.id, trimmed(answer.errors)));
    }
    // A task that was requeued counts from 0 again.
    const std::size_t done = std::max(shown, batch.done());
    progress.advance(done - std::exchange(shown, done));
  }
}

}  // namespace ridgeline
