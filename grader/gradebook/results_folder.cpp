#include "gradebook/results_folder.hpp"

#include <fcntl.h>

#include <algorithm>
#include <array>

#include "gradebook/adjustments.hpp"
#include "gradebook/record.hpp"
#include "spec/yaml.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"

namespace ridgeline {
namespace {

constexpr const char* kManifest = "ridgeline.yaml";
constexpr const char* kScheme = "assignment/scheme.yaml";
constexpr const char* kUnfinishedRun = ".run-in-progress";
constexpr std::array kReports{"grades.csv", "index.html"};
constexpr std::array kParts{"results", "feedback", "staff", "sources", "assignment"};

Setting read_manifest(const fs::path& path) {
  Setting manifest = Setting::parse(path, read_file(path));
  if (const Setting format = manifest.at("format"); format.text() != std::to_string(kResultsFormat)) {
    format.fail(fmt::format("these results are of format {}, from a newer Ridgeline. Upgrade to open them.",
                            format.text()));
  }
  return manifest;
}

std::string stored_seed(const Setting& manifest, const std::string& assignment,
                        const std::optional<std::string>& wanted) {
  if (const Setting name = manifest.at("assignment"); name.text() != assignment) {
    name.fail(fmt::format("this folder holds the results of '{}', not '{}'. Give --out another folder.",
                          name.text(), assignment));
  }
  const Setting seed = manifest.at("seed");
  if (wanted && *wanted != seed.text()) {
    seed.fail(
        "these results were graded with another seed, and a class must have the same hidden cases. Leave out "
        "--seed, or give --out another folder.");
  }
  return seed.text();
}

// The seed is the one thing here that grading again could not bring back, so it is forced to the disk.
void write_manifest(const fs::path& path, const std::string& assignment, const std::string& seed) {
  YAML::Emitter yaml;
  yaml << YAML::Comment("Keep this file from students: the seed gives the hidden cases.") << YAML::BeginMap;
  yaml << "format" << kResultsFormat << "assignment" << assignment << "seed" << YAML::DoubleQuoted << seed;
  yaml << YAML::EndMap << YAML::Newline;
  write_file(path, yaml.c_str(), kOwnerOnly);
  fsync(Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)).get());
}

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

void replace_files(const fs::path& folder, const Files& files) {
  fs::create_directories(folder);
  for (const auto& [name, text] : files) write_file(folder / name, text);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!files.contains(entry.path().filename())) fs::remove(entry);
  }
}

}  // namespace

ResultsFolder::ResultsFolder(fs::path folder, const std::string& assignment,
                             const std::optional<std::string>& seed)
    : folder_(std::move(folder)) {
  std::error_code absent;
  if (folder_.empty() || (fs::exists(folder_, absent) && !fs::is_directory(folder_))) {
    throw InputError(fmt::format("'{}' is not a folder. Give --out a folder.", folder_.string()));
  }
  make_private_folder(folder_);
  lock_ = try_lock(folder_ / ".lock");
  if (!lock_)
    throw GraderError(fmt::format("another run is writing to {}. Wait for it to end.", folder_.string()));

  if (fs::exists(folder_ / kManifest)) {
    seed_ = stored_seed(read_manifest(folder_ / kManifest), assignment, seed);
  } else {
    require_nothing_to_overwrite(folder_);
    seed_ = seed.value_or(random_token());
    write_manifest(folder_ / kManifest, assignment, seed_);
  }
  remove_unfinished_files(folder_);
  for (const char* part : kParts) {
    make_private_folder(folder_ / part);
    remove_unfinished_files(folder_ / part);
  }
  if (!fs::exists(fs::symlink_status(adjustments_file()))) write_file(adjustments_file(), kAdjustmentsHeader);
}

ResultsFolder::ResultsFolder(fs::path folder) : folder_(std::move(folder)) {
  std::error_code absent;
  if (!fs::exists(folder_ / kManifest, absent) || !fs::exists(folder_ / kScheme, absent)) {
    throw InputError(fmt::format(
        "{} holds no results. Name the folder that 'ridgeline grade' was given as --out.", folder_.string()));
  }
  read_manifest(folder_ / kManifest);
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

std::vector<Result> ResultsFolder::load_all() const {
  std::vector<Result> results;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / "results")) {
    const fs::path& path = entry.path();
    if (path.extension() == ".json" && !path.filename().string().starts_with('.'))
      results.push_back(load(path.stem()).value());
  }
  std::ranges::sort(results, {}, &Result::student);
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
