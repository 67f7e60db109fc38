#include <unistd.h>

#include <fstream>
#include <iostream>

#include "cli/commands.hpp"
#include "gradebook/grading.hpp"
#include "gradebook/record.hpp"
#include "handout/briefing.hpp"
#include "handout/contents.hpp"
#include "judge/text.hpp"
#include "judge/transcript.hpp"
#include "key/make_key.hpp"
#include "report/feedback_page.hpp"
#include "report/junit.hpp"
#include "report/markdown.hpp"
#include "report/progress.hpp"
#include "spec/source_names.hpp"
#include "support/environment.hpp"
#include "support/errors.hpp"
#include "support/parallel.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

HandIn own_work(const fs::path& path) {
  std::error_code absent;
  if (!fs::exists(path, absent))
    throw InputError(fmt::format("there is no {}. Name the folder with your code.", path.string()));
  return hand_in_at(path);
}

// The assignment that was named, or else that of the handout around the work.
Handout assignment_for(const CheckOptions& options) {
  if (!options.assignment.empty()) return {{}, load_assignment(options.assignment), {}};
  if (std::optional<Handout> handout = handout_around(options.folder)) return std::move(*handout);
  const std::vector<std::string> bundled = bundled_assignments();
  throw InputError(
      fmt::format("which assignment is this? Run this in its handout, or add --assignment with a folder{}.",
                  bundled.empty() ? "" : " or one of: " + joined(bundled)));
}

// A handout's own src/ is what its `submit` target packs. Its header is read too, to tell of an edit.
HandIn work_in(const Handout& handout, HandIn given) {
  std::error_code absent;
  const fs::path& path = given.parts.front().path;
  if (!fs::equivalent(path, handout.folder, absent)) return given;
  given.parts.clear();
  for (const char* name : {kStudentFolder, "include"}) {
    if (fs::is_directory(handout.folder / name)) given.parts.push_back({name, handout.folder / name});
  }
  return given;
}

std::string report_of(const Handout& handout, const Grading& grading, const CheckOptions& options) {
  const Result& result = grading.result;
  if (options.format == "json") return result_to_json(result);
  if (options.format == "junit") return result_to_junit(result);
  if (options.format == "markdown") return result_to_markdown(result);
  if (options.format == "html")
    return feedback_page(handout.assignment, handout.key, result, grading.outputs);
  const bool colour =
      options.output.empty() && is_capable_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty();
  return transcript(result, colour);
}

void deliver(const std::string& report, const std::string& output) {
  if (output.empty()) {
    std::cout << report;
  } else if (!(std::ofstream(output) << report << std::flush)) {
    throw_system_error("cannot write " + output);
  }
}

}  // namespace

int run_check(const CheckOptions& options) {
  if (is_code(options.output)) {
    throw InputError(
        fmt::format("--output {} would put the report in a C++ file. Give it another name.", options.output));
  }
  const HandIn given = own_work(options.folder);
  Handout handout = assignment_for(options);
  const Assignment& assignment = handout.assignment;
  Workshop workshop;
  Engine engine(workshop, assignment);
  Grading grading = [&] {
    const Progress progress("Checking", 0);
    if (handout.folder.empty()) handout.key = make_key(engine, std::nullopt, available_cores());
    return Grader(engine, handout.key)
        .grade(open_hand_in(work_in(handout, given), assignment), available_cores());
  }();
  Result& result = grading.result;
  if (result.status == Status::GraderError) throw GraderError(result.message);
  if (result.status == Status::Unreadable)
    throw InputError(fmt::format("cannot check {}: {}", options.folder, result.message));
  if (result.status == Status::NoSubmission) {
    throw InputError(fmt::format("{} holds no C++ source file. Name the folder with {}.", options.folder,
                                 joined(assignment.files)));
  }
  note_hidden_points(handout.key, result);
  deliver(report_of(handout, grading, options), options.output);
  return result.all_passed() ? kDone : kChecksFailed;
}

}  // namespace ridgeline
