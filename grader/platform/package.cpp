#include "platform/package.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "gradebook/manifest.hpp"
#include "gradebook/scheme.hpp"
#include "handout/pack.hpp"
#include "intake/archive.hpp"
#include "intake/limits.hpp"
#include "judge/result.hpp"
#include "judge/text.hpp"
#include "report/archive_writer.hpp"
#include "support/blanks.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/home.hpp"

namespace ridgeline {
namespace {

// What the grader, the key and the runner's libraries take beside a check or a compiler.
constexpr std::uint32_t kOwnMb = 160;

// Every check loops for ever, and again on its second try, on half a processor.
int longest_run_seconds(const Assignment& assignment) {
  constexpr double kBuilding = 60;
  double seconds = kBuilding;
  for (const Check& check : assignment.checks) seconds += 2 * check.limits.cpu_seconds;
  return static_cast<int>(std::ceil(2 * seconds));
}

std::optional<std::string> manifest_in_zip(const fs::path& zip) try {
  Archive archive(zip);
  while (const std::optional<ArchiveEntry> entry = archive.next()) {
    if (entry->path == kManifest) return archive.content(kMegabyte);
  }
  return std::nullopt;
} catch (const Unreadable&) {
  return std::nullopt;
}

// The same for the same seed, so that PrairieLearn knows the question again.
std::string question_id(const std::string& assignment, const std::string& seed) {
  const std::string digits = hash_of(assignment, seed);
  return fmt::format("{}-{}-4{}-a{}-{}", digits.substr(0, 8), digits.substr(8, 4), digits.substr(12, 3),
                     digits.substr(15, 3), digits.substr(18, 12));
}

Files scripts_for(const Destination& destination, const Assignment& assignment, const std::string& seed) {
  constexpr int kPrairieLearnLimit = 600;
  return filled_folder(
      fs::path("platforms") / destination.platform,
      {{"COMPILER_MB", std::to_string(destination.memory_mb - kOwnMb)},
       {"NAME", assignment.name},
       {"TITLE", nlohmann::json(printable(assignment.title)).dump()},
       {"IMAGE", nlohmann::json(printable(destination.image)).dump()},
       {"UUID", question_id(assignment.name, seed)},
       {"TIMEOUT", std::to_string(std::min(longest_run_seconds(assignment), kPrairieLearnLimit))}});
}

// An instructor may have added to the question since.
void keep_the_question(const Destination& destination, Files& files) {
  if (fs::exists(destination.out / "question.html")) files.erase("question.html");
  const fs::path path = destination.out / "info.json";
  const std::optional<std::string> earlier = read_file_if_present(path);
  if (!earlier) return;
  auto info = nlohmann::ordered_json::parse(*earlier, nullptr, false);
  if (!info.contains("externalGradingOptions") || !info["externalGradingOptions"].is_object())
    throw InputError(fmt::format("{} is damaged. Mend it, or remove it.", path.string()));
  info["externalGradingOptions"]["image"] = printable(destination.image);
  files["info.json"] = info.dump(2) + "\n";
}

}  // namespace

void require_fit(const Assignment& assignment, const Destination& destination) {
  if (destination.image.empty() == (destination.platform == "prairielearn"))
    throw InputError(
        "PrairieLearn, and no other platform, needs --image: the name of your image that has Ridgeline in "
        "it.");
  for (const Check& check : assignment.checks) {
    if (check.limits.memory_mb + kOwnMb <= destination.memory_mb) continue;
    throw InputError(fmt::format(
        "the check '{}' may use {} MB, so a container needs {} MB and not {}. Choose a larger "
        "one and give its size as --memory-mb, or lower memory_mb in assignment.yaml.",
        check.id, check.limits.memory_mb, check.limits.memory_mb + kOwnMb, destination.memory_mb));
  }
}

std::string seed_for(const Destination& destination, const std::string& assignment,
                     const std::optional<std::string>& wanted) {
  const fs::path& out = destination.out;
  const bool is_zip = destination.platform == "gradescope";
  if (is_zip ? !out.has_filename() : out.empty())
    throw InputError(fmt::format("--out is '{}'. Give it the name of a {}.", out.string(),
                                 is_zip ? "zip file" : "folder"));
  std::error_code absent;
  const bool is_free = is_zip ? !fs::exists(out, absent) : is_vacant(out);
  const bool is_results = fs::exists(out / "results", absent);
  const std::optional<std::string> manifest = is_free || is_results ? std::nullopt
                                              : is_zip              ? manifest_in_zip(out)
                                                                    : read_file_if_present(out / kManifest);
  if (!is_free && !manifest) {
    throw InputError(
        fmt::format("{} is already there, and is no package of Ridgeline's. Give --out a new {}.",
                    out.string(), is_zip ? "file" : "folder"));
  }
  return hidden_seed(out / kManifest, manifest, assignment, wanted);
}

void write_package(const Destination& destination, const Assignment& assignment, const std::string& pack,
                   const std::string& seed) {
  Files files = scripts_for(destination, assignment, seed);
  files[kManifest] = manifest_text(assignment.name, seed);
  if (destination.platform == "gradescope") {
    files[kPackFile] = pack;
    files["ridgeline.tar.gz"] = read_file(tools_folder() / "source.tar.gz");
    fs::create_directories(fs::absolute(destination.out).parent_path());
    return write_file(destination.out, archive_of(ArchiveFormat::Zip, files), kOwnerOnly);
  }
  if (destination.platform == "autolab") {
    files["autograde.tar"] = archive_of(ArchiveFormat::Tar, {{kPackFile, pack}});
  } else {
    files[fs::path("tests") / kPackFile] = pack;
    keep_the_question(destination, files);
  }
  make_private_folder(destination.out);
  write_files(destination.out, files);
}

std::string next_steps(const Destination& destination, const Assignment& assignment) {
  const int seconds = longest_run_seconds(assignment);
  const std::string points = show_points(scheme_of(assignment).max_score());
  if (destination.platform == "gradescope") {
    return fmt::format(
        "Upload it under \"Configure Autograder\". Give the autograder {} points, a container of {} MB, "
        "and a timeout of {} minutes or more.",
        points, destination.memory_mb, std::max(10, (seconds + 59) / 60));
  }
  if (destination.platform == "autolab") {
    return fmt::format(
        "Upload autograde-Makefile and autograde.tar. Call the hand-in handin.zip, define one problem, "
        "'{}', of {} points, and set a timeout of {} seconds. The image needs Ridgeline, and the "
        "kernel Landlock.",
        assignment.name, points, std::min(seconds, 900));
  }
  return "Put that folder among the course's questions. The image that info.json names needs Ridgeline.";
}

}  // namespace ridgeline
