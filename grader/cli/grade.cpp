#include <algorithm>
#include <iostream>

#include "classroom/batch.hpp"
#include "classroom/class_run.hpp"
#include "classroom/merge.hpp"
#include "classroom/roll.hpp"
#include "classroom/slurm.hpp"
#include "cli/commands.hpp"
#include "gradebook/manifest.hpp"
#include "handout/pack.hpp"
#include "intake/class_list.hpp"
#include "judge/text.hpp"
#include "key/make_key.hpp"
#include "report/progress.hpp"
#include "support/errors.hpp"
#include "support/parallel.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

void say(const std::string& text) { std::cout << printable(text) << std::flush; }

void say_under(const std::string& heading, const std::string& lines) {
  if (!lines.empty()) say(heading + "\n" + lines + "\n");
}

int conclude(const Summary& summary) {
  say(summary.text);
  return summary.has_faults ? kGraderFault : kDone;
}

int conclude(const ClassRun::Tally& tally) {
  say_under("Scores that moved:", tally.moves);
  say_under("The grader failed on:", tally.faults);
  return tally.faults.empty() ? kDone : kGraderFault;
}

void require_sensible(const GradeOptions& options) {
  std::error_code absent;
  if (fs::equivalent(options.submissions, options.out, absent))
    throw InputError("--out is the submissions' own folder. Give the results a folder of their own.");
  if (!options.slurm && !options.sbatch.empty()) {
    throw InputError(fmt::format("'{}' was not expected. {}", options.sbatch.front(),
                                 options.sbatch.front().starts_with('-')
                                     ? "Options for sbatch need --slurm."
                                     : "Name one folder or archive with all the submissions."));
  }
  if (options.merge && !fs::exists(fs::path(options.out) / kManifest, absent))
    throw InputError(
        fmt::format("{} holds no shards' results. Give --merge the --out that they had.", options.out));
  if (options.slurm) require_slurm();
}

class GradeCommand {
 public:
  explicit GradeCommand(const GradeOptions& options)
      : options_(options),
        assignment_(load_assignment(options.assignment)),
        engine_(workshop_, assignment_),
        hand_ins_(list_class(options.submissions, assignment_, workshop_.scratch(), options.out)),
        secrets_(assignment_.secrets) {
    open_folder(options.shard || options.merge ? Access::Shared : Access::Alone);
    secrets_.insert(secrets_.end(), {options.submissions, options.out, prebuilt_cache_folder() / "entries"});
    roster_ = add_earlier_students(hand_ins_, *folder_);
    adjustments_ = read_adjustments(folder_->adjustments_file(), scheme_of(assignment_), roster_);
    if (options.only) keep_only(*options.only, roster_, hand_ins_);
  }

  int grade_here() {
    const bool was_complete = folder_->is_complete();
    const Key key = key_for_this_machine();
    folder_->begin_run();
    say_under("Scores that moved:", update(key).moves);
    std::vector<Result> stored = folder_->load_all();
    // With --only, others in the download may still have no result.
    if (!options_.only || (was_complete && stored.size() == roster_.size())) folder_->end_run();
    return conclude(write_reports(*folder_, std::move(stored), adjustments_));
  }

  int grade_shard(const Shard& shard) {
    std::erase_if(hand_ins_, [&](const HandIn& hand_in) { return !shard.holds(hand_in.student); });
    const Key key = key_for_this_machine();
    folder_->begin_shard();
    const int status = conclude(update(key));
    say(fmt::format(
        "Shard {} of {} is done: {}. After the last one, run this with --merge in place of --shard.\n",
        shard.index, shard.count, counted(hand_ins_.size(), "student")));
    return status;
  }

  int merge_shards() {
    std::vector<Result> outlines(hand_ins_.size());
    parallel_for(outlines.size(), options_.jobs, [&](std::size_t i) {
      outlines[i] = outline_of(open_hand_in(hand_ins_[i], assignment_), assignment_);
    });
    folder_->store(assignment_);
    return conclude(merge(*folder_, folder_->load_all(), outlines, adjustments_));
  }

  int grade_on_slurm() {
    const Key key = whole_key();
    const BatchOrder order{
        assignment_,  *folder_,
        adjustments_, pack_bytes(assignment_, make_key(engine_, std::nullopt, options_.jobs), key),
        secrets_,     options_.tasks};
    const Batch batch =
        freeze(order, ClassRun(engine_, key, *folder_, adjustments_), hand_ins_, options_.jobs);
    open_folder(Access::Shared);
    if (batch.tasks > 0) run_on_slurm(batch);
    std::error_code still_in_use;
    fs::remove_all(batch.folder, still_in_use);

    std::vector<Result> stored = folder_->load_all();
    say_under("Scores that moved:", moves_since(batch.outlines, stored));
    return conclude(merge(*folder_, std::move(stored), batch.outlines, adjustments_));
  }

 private:
  void open_folder(Access access) { folder_.emplace(options_.out, assignment_.name, options_.seed, access); }

  Key whole_key() {
    const Progress progress("Making the key", 0);
    // The first shard makes it, and the others find it in the cache.
    Key key = [&] {
      const Descriptor turn = folder_->take_turn();
      return make_key(engine_, folder_->seed(), options_.jobs);
    }();
    folder_->store(assignment_);
    return key;
  }

  Key key_for_this_machine() {
    require_boundary(workshop_.sandbox.confinement(), secrets_);
    return whole_key();
  }

  ClassRun::Tally update(const Key& key) {
    Progress progress("Grading", hand_ins_.size());
    return ClassRun(engine_, key, *folder_, adjustments_)
        .update(
            hand_ins_.size(), [&](std::size_t i) { return open_hand_in(hand_ins_[i], assignment_); },
            options_.jobs, [&] { progress.advance(); });
  }

  void run_on_slurm(const Batch& batch) {
    const fs::path logs = folder_->path() / "slurm";
    folder_->begin_run();
    const SlurmJob job = submit(batch, logs, options_.sbatch);
    say(
        fmt::format("Slurm job {} grades {} in {}, whose logs are in {}.\n"
                    "It goes on if this command is stopped. Run the command again after it, to merge.\n",
                    job.id, counted(batch.size, "student"), counted(batch.tasks, "task"), logs.string()));
    wait_for(job, batch);
  }

  const GradeOptions& options_;
  Assignment assignment_;
  Workshop workshop_;
  Engine engine_;
  std::vector<HandIn> hand_ins_;
  std::vector<fs::path> secrets_;
  std::optional<ResultsFolder> folder_;
  Roster roster_;
  Adjustments adjustments_;
};

}  // namespace

int run_grade(const GradeOptions& options) {
  require_sensible(options);
  const std::optional<Shard> shard =
      options.shard ? std::optional(parse_shard(*options.shard)) : std::nullopt;
  GradeCommand command(options);
  if (shard) return command.grade_shard(*shard);
  if (options.merge) return command.merge_shards();
  return options.slurm ? command.grade_on_slurm() : command.grade_here();
}

int run_task(const TaskOptions& options) {
  if (const auto tally = run_task(options.batch, options.task, options.jobs)) return conclude(*tally);
  say("A later run has taken this job's place.\n");
  return kDone;
}

}  // namespace ridgeline
