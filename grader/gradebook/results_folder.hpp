// The folder that `grade` writes. Every file in it is replaced whole, and it is had by one run at a time,
// or by the shards of one. docs/results.md gives its layout.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gradebook/scheme.hpp"
#include "judge/result.hpp"
#include "spec/assignment.hpp"
#include "support/files.hpp"

namespace ridgeline {

// What is kept beside a result.
struct Attachments {
  std::string feedback;  // the student's page
  std::string for_staff;
  Files sources;
};

class ResultsFolder {
 public:
  // To grade into: makes it, or opens one that was made for the same assignment. The hidden seed is the
  // stored one, else `seed`, else a random one.
  ResultsFolder(fs::path folder, const std::string& assignment, const std::optional<std::string>& seed,
                Access access);

  // To read only.
  explicit ResultsFolder(fs::path folder);

  const fs::path& path() const { return folder_; }
  const std::string& seed() const { return seed_; }
  fs::path adjustments_file() const { return folder_ / "adjustments.csv"; }
  fs::path feedback_file(const std::string& student) const {
    return folder_ / "feedback" / (student + ".html");
  }
  fs::path sources_folder(const std::string& student) const { return folder_ / "sources" / student; }
  // "starter" or "reference"
  fs::path course_code(const std::string& which) const { return folder_ / "assignment" / which; }

  // For Slurm's tasks. A run that has the folder alone removes it, and tasks that are still queued do
  // nothing.
  fs::path batches() const { return folder_ / ".batches"; }

  // Shards wait here for each other, to do one at a time what only one of them need do.
  Descriptor take_turn() const;

  // Makes an empty adjustments.csv if there is none.
  void offer_adjustments() const;

  // Whether a file or folder of this name at the top is one of the results' own.
  static bool keeps(const std::string& name);

  // From `begin_run` to `end_run`, a student with no result may only not have been reached yet.
  void begin_run() const;
  // Also leaves a mark of the seed, as the folders of several machines may be copied into one.
  void begin_shard() const;
  void end_run() const;
  bool is_complete() const;

  void store(const Assignment& assignment) const;
  Scheme scheme() const;

  // Throws InputError if it is there but damaged.
  std::optional<Result> load(const std::string& student) const;

  // Everyone with a stored result, from this run or an earlier one, in order.
  std::vector<std::string> students() const;
  std::vector<Result> load_all() const;

  void store(const Result& result, const Attachments& attachments) const;

 private:
  fs::path seed_mark() const;
  void require_one_seed() const;

  fs::path folder_;
  Descriptor lock_;
  std::string seed_;
};

}  // namespace ridgeline
