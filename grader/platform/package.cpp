#include "platform/package.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/program.hpp"
#include "gradebook/json.hpp"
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

void add_pack_and_source(const Destination& /*destination*/, const std::string& pack, Files& files) {
  files[kPackFile] = pack;
  files["ridgeline.tar.gz"] = read_file(tools_folder() / "source.tar.gz");
}

void add_pack_as_tar(const Destination& /*destination*/, const std::string& pack, Files& files) {
  files["autograde.tar"] = archive_of(ArchiveFormat::Tar, {{kPackFile, pack}});
}

// An instructor may have added to the question since it was first written.
void add_pack_to_question(const Destination& destination, const std::string& pack, Files& files) {
  files[fs::path("tests") / kPackFile] = pack;
  if (fs::exists(destination.out / "question.html")) files.erase("question.html");
  const fs::path path = destination.out / "info.json";
  const std::optional<std::string> earlier = read_file_if_present(path);
  if (!earlier) return;
  Json info = Json::parse(*earlier, nullptr, false);
  if (!info.contains("externalGradingOptions") || !info["externalGradingOptions"].is_object())
    throw InputError(fmt::format("{} is damaged. Mend it, or remove it.", path.string()));
  Json& options = info["externalGradingOptions"];
  const Json needed = Json::parse(files.at("info.json")).at("externalGradingOptions");
  options["image"] = needed.at("image");
  options["timeout"] = std::max(options["timeout"], needed.at("timeout"));
  files["info.json"] = json_text(info);
}

struct Platform {
  std::string_view name;
  bool is_zip;
  bool needs_image;
  int default_seconds;
  int most_seconds;
  void (*complete)(const Destination&, const std::string& pack, Files&);
  std::string_view next_steps;
};

constexpr std::array kPlatforms{
    Platform{.name = "gradescope",
             .is_zip = true,
             .needs_image = false,
             .default_seconds = 600,
             .most_seconds = 2400,
             .complete = add_pack_and_source,
             .next_steps = "Upload it under \"Configure Autograder\". Give the autograder {points} points, a "
                           "container of {megabytes} MB, and a timeout of {minutes} minutes or more."},
    Platform{.name = "autolab",
             .is_zip = false,
             .needs_image = false,
             .default_seconds = 180,
             .most_seconds = 900,
             .complete = add_pack_as_tar,
             .next_steps =
                 "Upload autograde-Makefile and autograde.tar. Call the hand-in handin.zip, define one "
                 "problem, '{name}', of {points} points, and set a timeout of {seconds} seconds. The "
                 "image needs Ridgeline, and the kernel Landlock."},
    Platform{.name = "prairielearn",
             .is_zip = false,
             .needs_image = true,
             .default_seconds = 30,
             .most_seconds = 600,
             .complete = add_pack_to_question,
             .next_steps =
                 "Put that folder among the course's questions. The image that info.json names needs "
                 "Ridgeline."}};

const Platform& platform_of(const Destination& destination) {
  return *std::ranges::find(kPlatforms, destination.platform, &Platform::name);
}

// Every check loops for ever, and again on its second try, on half a processor.
int longest_run_seconds(const Assignment& assignment) {
  constexpr double kBuilding = 60;
  double seconds = kBuilding;
  for (const Check& check : assignment.checks)
    seconds += std::min(check.limits.cpu_seconds, kHurriedSeconds) + check.limits.cpu_seconds;
  return static_cast<int>(std::ceil(2 * seconds));
}

int timeout_seconds(const Platform& platform, const Assignment& assignment) {
  return std::clamp(longest_run_seconds(assignment), platform.default_seconds, platform.most_seconds);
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
  return filled_folder(fs::path("platforms") / destination.platform,
                       {{"COMPILER_MB", std::to_string(destination.memory_mb - kOwnMb)},
                        {"NAME", assignment.name},
                        {"TITLE", Json(printable(assignment.title)).dump()},
                        {"IMAGE", Json(printable(destination.image)).dump()},
                        {"UUID", question_id(assignment.name, seed)},
                        {"TIMEOUT", std::to_string(timeout_seconds(platform_of(destination), assignment))}});
}

}  // namespace

void require_fit(const Assignment& assignment, const Destination& destination) {
  if (destination.image.empty() == platform_of(destination).needs_image)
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
  const bool is_zip = platform_of(destination).is_zip;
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
  const Platform& platform = platform_of(destination);
  Files files = scripts_for(destination, assignment, seed);
  files[kManifest] = manifest_text(assignment.name, seed);
  platform.complete(destination, pack, files);
  if (platform.is_zip) {
    fs::create_directories(fs::absolute(destination.out).parent_path());
    write_file(destination.out, archive_of(ArchiveFormat::Zip, files), kOwnerOnly);
  } else {
    make_private_folder(destination.out);
    write_files(destination.out, files);
  }
}

std::string next_steps(const Destination& destination, const Assignment& assignment) {
  const Platform& platform = platform_of(destination);
  const int seconds = timeout_seconds(platform, assignment);
  std::string text = fmt::format(fmt::runtime(platform.next_steps), fmt::arg("name", assignment.name),
                                 fmt::arg("points", show_points(scheme_of(assignment).max_score())),
                                 fmt::arg("megabytes", destination.memory_mb), fmt::arg("seconds", seconds),
                                 fmt::arg("minutes", (seconds + 59) / 60));
  if (const int longest = longest_run_seconds(assignment); longest > seconds) {
    text += fmt::format(
        "\nA submission with endless loops could take {} s, where the platform allows {}, and would then get "
        "nothing. Lower cpu_seconds in assignment.yaml.",
        longest, seconds);
  }
  return text;
}

}  // namespace ridgeline
