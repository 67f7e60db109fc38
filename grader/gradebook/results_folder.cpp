#include "gradebook/results_folder.hpp"

#include <fcntl.h>

#include <algorithm>

#include "gradebook/record.hpp"
#include "spec/yaml.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"

namespace ridgeline {
namespace {

constexpr const char* kManifest = "ridgeline.yaml";

std::string stored_seed(const fs::path& path, const std::string& text, const std::string& assignment,
                        const std::optional<std::string>& wanted_seed) {
  const Setting manifest = Setting::parse(path, text);
  if (const Setting format = manifest.at("format"); format.text() != std::to_string(kResultsFormat)) {
    format.fail(fmt::format("these results are of format {}, from a newer Ridgeline. Upgrade to open them.",
                            format.text()));
  }
  if (const Setting name = manifest.at("assignment"); name.text() != assignment) {
    name.fail(fmt::format("this folder holds the results of '{}', not '{}'. Give --out another folder.",
                          name.text(), assignment));
  }
  const Setting seed = manifest.at("seed");
  if (wanted_seed && *wanted_seed != seed.text()) {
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

}  // namespace

ResultsFolder::ResultsFolder(fs::path folder, const std::string& assignment,
                             const std::optional<std::string>& seed)
    : folder_(std::move(folder)) {
  std::error_code absent;
  if (fs::exists(folder_, absent) && !fs::is_directory(folder_)) {
    throw InputError(fmt::format("{} is a file. Give --out a folder.", folder_.string()));
  }
  make_private_folder(folder_);
  lock_ = try_lock(folder_ / ".lock");
  if (!lock_)
    throw GraderError(fmt::format("another run is writing to {}. Wait for it to end.", folder_.string()));

  const fs::path manifest = folder_ / kManifest;
  if (const std::optional<std::string> text = read_file_if_present(manifest)) {
    seed_ = stored_seed(manifest, *text, assignment, seed);
  } else {
    for (const char* ours : {"grades.csv", "results", "staff"}) {
      if (!fs::exists(folder_ / ours)) continue;
      throw InputError(
          fmt::format("{} holds a {} but no {}, so it may not be Ridgeline's to overwrite. Give --out "
                      "another folder.",
                      folder_.string(), ours, kManifest));
    }
    seed_ = seed.value_or(random_token());
    write_manifest(manifest, assignment, seed_);
  }
  for (const char* part : {"", "results", "staff"}) {
    make_private_folder(folder_ / part);
    remove_unfinished_files(folder_ / part);
  }
}

std::optional<Result> ResultsFolder::load(const std::string& student) const {
  const std::optional<std::string> text = read_file_if_present(folder_ / "results" / (student + ".json"));
  try {
    return text ? std::optional(result_from_json(*text)) : std::nullopt;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

void ResultsFolder::store(const Result& result) const {
  std::string hidden;
  for (const CheckResult& check : result.checks) {
    if (!check.staff_message.empty())
      hidden += fmt::format("{}: {}\n{}\n\n", check.id, check.message, check.staff_message);
  }
  const fs::path for_staff = folder_ / "staff" / (result.student + ".txt");
  if (hidden.empty()) {
    fs::remove(for_staff);
  } else {
    write_file(for_staff, hidden, kOwnerOnly);
  }
  // Last, because a stored result tells the next run that this student is done.
  write_file(folder_ / "results" / (result.student + ".json"), result_to_json(result));
}

std::vector<std::string> ResultsFolder::students() const {
  std::vector<std::string> students;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / "results")) {
    if (entry.path().extension() == ".json") students.push_back(entry.path().stem());
  }
  std::ranges::sort(students);
  return students;
}

}  // namespace ridgeline
