#include "gradebook/results_folder.hpp"

#include <fcntl.h>

#include <algorithm>
#include <array>

#include "gradebook/adjustments.hpp"
#include "gradebook/manifest.hpp"
#include "gradebook/record.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/parallel.hpp"

namespace ridgeline {
namespace {

constexpr std::string_view kSeedMark = "sharded-with-seed-";
constexpr const char* kScheme = "assignment/scheme.yaml";
constexpr const char* kUnfinishedRun = ".run-in-progress";
constexpr std::array kReports{"grades.csv", "index.html"};
constexpr std::array kParts{"results", "feedback", "staff", "sources", "assignment"};

void require_nothing_to_overwrite(const fs::path& folder) {
  std::vector<std::string> ours(kParts.begin(), kParts.end());
  ours.insert(ours.end(), kReports.begin(), kReports.end());
  for (const std::string& name : ours) {
    if (!fs::exists(folder / name)) continue;
    throw InputError(fmt::format(
        "{} holds '{}' but no {}, so it may not be Ridgeline's to overwrite. Give --out another folder.",
        folder.string(), name, kManifest));
  }
}

void close_to_others(const fs::path& path) {
  if ((fs::status(path).permissions() & fs::perms::others_all) != fs::perms::none)
    fs::permissions(path, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove);
}

void replace_files(const fs::path& folder, const Files& files) {
  fs::create_directories(folder);
  for (const auto& [name, text] : files) write_file(folder / name, text);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!files.contains(entry.path().filename())) fs::remove(entry);
  }
}

}  // namespace

ResultsFolder::ResultsFolder(fs::path folder, const std::string& assignment,
                             const std::optional<std::string>& seed, Access access)
    : folder_(std::move(folder)) {
  std::error_code absent;
  if (folder_.empty() || (fs::exists(folder_, absent) && !fs::is_directory(folder_))) {
    throw InputError(fmt::format("'{}' is not a folder. Give --out a folder.", folder_.string()));
  }
  make_private_folder(folder_);
  lock_ = try_lock(folder_ / ".lock", access);
  if (!lock_)
    throw GraderError(fmt::format("another run is writing to {}. Wait for it to end.", folder_.string()));

  const Descriptor turn = take_turn();
  const std::optional<std::string> manifest = read_file_if_present(folder_ / kManifest);
  seed_ = hidden_seed(folder_ / kManifest, manifest, assignment, seed);
  if (!manifest) {
    require_nothing_to_overwrite(folder_);
    write_file(folder_ / kManifest, manifest_text(assignment, seed_), kOwnerOnly);
    // The seed is the one thing here that grading again could not bring back.
    fsync(Descriptor(open((folder_ / kManifest).c_str(), O_RDONLY | O_CLOEXEC)).get());
  }
  // The folder itself may be one that others can enter, and its parts may have been copied into it.
  close_to_others(folder_ / kManifest);
  for (const char* part : kParts) {
    make_private_folder(folder_ / part);
    close_to_others(folder_ / part);
  }
  require_one_seed();
  if (access == Access::Shared) return;
  fs::remove_all(batches());
  remove_unfinished_files(folder_);
  for (const char* part : kParts) remove_unfinished_files(folder_ / part);
}

Descriptor ResultsFolder::take_turn() const { return wait_for_lock(folder_ / ".turn"); }

fs::path ResultsFolder::seed_mark() const {
  return folder_ / "assignment" / (std::string(kSeedMark) + hash_of(seed_));
}

void ResultsFolder::require_one_seed() const {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / "assignment")) {
    if (!entry.path().filename().string().starts_with(kSeedMark) || entry.path() == seed_mark()) continue;
    throw InputError(
        fmt::format("the shards in {} were graded with different seeds, and a class must have the same "
                    "hidden cases. Grade them again into new folders, all with one --seed.",
                    folder_.string()));
  }
}

void ResultsFolder::begin_shard() const {
  begin_run();
  write_file(seed_mark(), "");
}

void ResultsFolder::offer_adjustments() const {
  if (!fs::exists(fs::symlink_status(adjustments_file())))
    write_file(adjustments_file(), kAdjustmentsHeader, kOwnerOnly);
}

ResultsFolder::ResultsFolder(fs::path folder) : folder_(std::move(folder)) {
  std::error_code absent;
  if (!fs::exists(folder_ / kManifest, absent) || !fs::exists(folder_ / kScheme, absent)) {
    throw InputError(fmt::format(
        "{} holds no results. Name the folder that 'ridgeline grade' was given as --out.", folder_.string()));
  }
  require_known_format(folder_ / kManifest, read_file(folder_ / kManifest));
  if (access((folder_ / ".lock").c_str(), W_OK) != 0)
    return;  // an archived copy, which nothing is writing to
  lock_ = try_lock(folder_ / ".lock");
  if (!lock_)
    throw GraderError(fmt::format("another run is using {}. Wait for it to end.", folder_.string()));
}

bool ResultsFolder::keeps(const std::string& name) {
  return name == kManifest || name == "adjustments.csv" || std::ranges::count(kParts, name) > 0 ||
         std::ranges::count(kReports, name) > 0;
}

void ResultsFolder::begin_run() const { write_file(folder_ / kUnfinishedRun, ""); }
void ResultsFolder::end_run() const { fs::remove(folder_ / kUnfinishedRun); }
bool ResultsFolder::is_complete() const { return !fs::exists(folder_ / kUnfinishedRun); }

void ResultsFolder::store(const Assignment& assignment) const {
  const Descriptor turn = take_turn();
  for (auto [which, files] :
       {std::pair{"starter", assignment.starter}, std::pair{"reference", assignment.reference}}) {
    files[assignment.header.file] = assignment.header.text;
    replace_files(course_code(which), files);
  }
  write_file(folder_ / kScheme, scheme_to_yaml(scheme_of(assignment)));
}

Scheme ResultsFolder::scheme() const {
  return scheme_from_yaml(folder_ / kScheme, read_file(folder_ / kScheme));
}

std::optional<Result> ResultsFolder::load(const std::string& student) const {
  const fs::path path = folder_ / "results" / (student + ".json");
  const std::optional<std::string> text = read_file_if_present(path);
  if (!text) return std::nullopt;
  try {
    Result result = result_from_json(*text);
    if (result.student != student) throw std::runtime_error("it is the result of " + result.student);
    return result;
  } catch (const std::runtime_error& error) {
    throw InputError(
        fmt::format("{} is damaged ({}). Remove it and run grade again.", path.string(), error.what()));
  }
}

std::vector<std::string> ResultsFolder::students() const {
  std::vector<std::string> students;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / "results")) {
    const fs::path& path = entry.path();
    if (path.extension() == ".json" && !path.filename().string().starts_with('.'))
      students.push_back(path.stem());
  }
  std::ranges::sort(students);
  return students;
}

std::vector<Result> ResultsFolder::load_all() const {
  const std::vector<std::string> names = students();
  std::vector<Result> results(names.size());
  parallel_for(names.size(), available_cores(), [&](std::size_t i) { results[i] = load(names[i]).value(); });
  return results;
}

void ResultsFolder::store(const Result& result, const Attachments& attachments) const {
  if (!attachments.sources.empty()) replace_files(sources_folder(result.student), attachments.sources);
  write_file(feedback_file(result.student), attachments.feedback);
  const fs::path for_staff = folder_ / "staff" / (result.student + ".txt");
  if (attachments.for_staff.empty()) {
    fs::remove(for_staff);
  } else {
    write_file(for_staff, attachments.for_staff, kOwnerOnly);
  }
  // Last, because a stored result tells the next run that this student is done.
  write_file(folder_ / "results" / (result.student + ".json"), result_to_json(result));
}

}  // namespace ridgeline
