#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <iostream>

#include "cli/commands.hpp"
#include "gradebook/grading.hpp"
#include "gradebook/record.hpp"
#include "judge/text.hpp"
#include "judge/transcript.hpp"
#include "key/make_key.hpp"
#include "report/progress.hpp"
#include "support/errors.hpp"
#include "support/parallel.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

HandIn own_work(const fs::path& path) {
  std::error_code absent;
  if (!fs::exists(path, absent))
    throw InputError(fmt::format("there is no {}. Name the folder with your code.", path.string()));
  const std::string name = fs::canonical(path).filename();
  return {printable(name), {{fs::is_directory(path) ? "" : name, path}}, ""};
}

void note_hidden_points(const Assignment& assignment, Result& result) {
  Points hidden = 0;
  for (const Check& check : assignment.checks) hidden += check.hidden_only ? check.points : 0;
  if (hidden > 0)
    result.notes.push_back(
        fmt::format("{} more points are in checks that have no public case.", show_points(hidden)));
}

void deliver(const Result& result, const CheckOptions& options) {
  const bool colour =
      options.output.empty() && is_capable_terminal(STDOUT_FILENO) && std::getenv("NO_COLOR") == nullptr;
  const std::string report = options.format == "json" ? result_to_json(result) : transcript(result, colour);
  if (options.output.empty()) {
    std::cout << report;
  } else if (!(std::ofstream(options.output) << report << std::flush)) {
    throw_system_error("cannot write " + options.output);
  }
}

}  // namespace

int run_check(const CheckOptions& options) {
  if (options.assignment.empty()) {
    throw InputError(
        fmt::format("which assignment is this? Add --assignment with a folder, or with one of: {}.",
                    joined(bundled_assignments())));
  }
  const Assignment assignment = load_assignment(options.assignment);
  const HandIn hand_in = own_work(options.folder);
  Workshop workshop;
  Engine engine(workshop, assignment);
  Result result = [&] {
    const Progress progress("Checking", 0);
    const Key key = make_key(engine, std::nullopt, available_cores());
    return Grader(engine, key).grade(hand_in, available_cores()).result;
  }();
  if (result.status == Status::GraderError) throw GraderError(result.message);
  if (result.status == Status::Unreadable)
    throw InputError(fmt::format("cannot check {}: {}", options.folder, result.message));
  if (result.status == Status::NoSubmission) {
    throw InputError(fmt::format("{} holds no C++ source file. Name the folder with {}.", options.folder,
                                 joined(assignment.files)));
  }
  note_hidden_points(assignment, result);
  deliver(result, options);
  return result.all_passed() ? kDone : kChecksFailed;
}

}  // namespace ridgeline
