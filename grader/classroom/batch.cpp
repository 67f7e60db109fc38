#include "classroom/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "handout/pack.hpp"
#include "report/progress.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/home.hpp"
#include "support/parallel.hpp"

namespace ridgeline {
namespace {

// Slurm's arrays hold 1,001 tasks unless the site says otherwise.
constexpr std::size_t kMostTasks = 1000;
constexpr std::size_t kStudentsInATask = 100;

struct Instructions {
  std::string program;
  std::string results;
  std::vector<std::string> secrets;
  Adjustments adjustments;

  static auto members(auto& self) {
    return std::tie(self.program, self.results, self.secrets, self.adjustments);
  }
};

fs::path instructions_file(const fs::path& batch) { return batch / "instructions"; }
fs::path work_file(const fs::path& batch, std::size_t task) { return batch / fmt::format("work-{}", task); }
// One byte for each student that is done.
fs::path progress_file(const fs::path& batch, std::size_t task) {
  return batch / fmt::format("done-{}", task);
}

void write_instructions(const fs::path& batch, const BatchOrder& order) {
  Instructions instructions{program_stamp(), fs::absolute(order.folder.path()), {}, order.adjustments};
  for (const fs::path& secret : order.secrets) instructions.secrets.push_back(fs::absolute(secret));
  write_file(instructions_file(batch), encode(instructions), kOwnerOnly);
  write_file(batch / kPackFile, order.pack, kOwnerOnly);
}

}  // namespace

std::size_t Batch::done() const {
  std::size_t count = 0;
  for (unsigned task = 1; task <= tasks; ++task)
    count += read_file_if_present(progress_file(folder, task)).value_or("").size();
  return count;
}

Batch freeze(const BatchOrder& order, const ClassRun& run, const std::vector<HandIn>& hand_ins,
             unsigned jobs) {
  Batch batch{fs::absolute(order.folder.batches() / random_token()), 0, 0,
              std::vector<Result>(hand_ins.size())};
  make_private_folder(batch.folder);
  write_instructions(batch.folder, order);

  // The class is gone through in slices, so that its code is never all in memory.
  const std::size_t slices = std::min(
      hand_ins.size(),
      order.tasks ? *order.tasks
                  : std::min(kMostTasks, (hand_ins.size() + kStudentsInATask - 1) / kStudentsInATask));
  std::atomic<unsigned> tasks = 0;
  std::atomic<std::size_t> size = 0;
  Progress progress("Reading the submissions", hand_ins.size());
  parallel_for(slices, jobs, [&](std::size_t slice) {
    std::vector<Work> due;
    for (std::size_t i = slice; i < hand_ins.size(); i += slices) {
      Work work = open_hand_in(hand_ins[i], order.assignment);
      const std::optional<Result> stored = order.folder.load(work.student);
      Result& outline = batch.outlines[i] = outline_of(work, order.assignment);
      if (stored) outline.history = stored->history;
      if (!run.is_up_to_date(stored, outline)) due.push_back(std::move(work));
      progress.advance();
    }
    size += due.size();
    if (!due.empty()) write_file(work_file(batch.folder, ++tasks), encode(due), kOwnerOnly);
  });
  batch.tasks = tasks;
  batch.size = size;
  return batch;
}

std::optional<ClassRun::Tally> run_task(const fs::path& batch, unsigned task, unsigned jobs) {
  const std::optional<std::string> written = read_file_if_present(instructions_file(batch));
  if (!written) return std::nullopt;
  if (!written->starts_with(encode(program_stamp())))
    throw GraderError("Ridgeline has changed since this job was submitted. Run grade --slurm again.");
  const auto instructions = decode<Instructions>(*written);
  const Pack pack = read_pack(batch / kPackFile);
  const ResultsFolder folder(instructions.results, pack.assignment.name, std::nullopt, Access::Shared);
  auto work = decode<std::vector<Work>>(read_file(work_file(batch, task)));

  Workshop workshop(local_cache_folder());
  require_boundary(workshop.sandbox.confinement(),
                   {instructions.secrets.begin(), instructions.secrets.end()});
  Engine engine(workshop, pack.assignment);
  std::mutex mutex;
  std::string done;
  return ClassRun(engine, pack.key, folder, instructions.adjustments)
      .update(
          work.size(), [&](std::size_t i) { return std::move(work[i]); }, jobs,
          [&] {
            const std::scoped_lock lock(mutex);
            write_file(progress_file(batch, task), done += '.');
          });
}

}  // namespace ridgeline
