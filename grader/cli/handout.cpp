#include <iostream>

#include "cli/commands.hpp"
#include "handout/contents.hpp"
#include "handout/leaks.hpp"
#include "handout/update.hpp"
#include "judge/text.hpp"
#include "key/make_key.hpp"
#include "report/progress.hpp"
#include "support/errors.hpp"
#include "support/parallel.hpp"

namespace ridgeline {
namespace {

void require_fitting_folder(const fs::path& folder, const Assignment& assignment) {
  std::error_code absent;
  if (folder.empty() || (fs::exists(folder, absent) && !fs::is_directory(folder)))
    throw InputError(fmt::format("'{}' is not a folder. Name a new one.", folder.string()));
  std::optional<Handout> earlier;
  try {
    earlier = read_handout(folder);
  } catch (const InputError&) {
    return;  // damaged, or of another version: writing it again is the cure
  }
  if (earlier && earlier->assignment.name != assignment.name) {
    throw InputError(fmt::format("{} is the handout of {}. Give {} a folder of its own.", folder.string(),
                                 earlier->assignment.name, assignment.name));
  }
}

}  // namespace

int run_handout(const HandoutOptions& options) {
  const Assignment assignment = load_assignment(options.assignment);
  require_fitting_folder(options.folder, assignment);
  Workshop workshop;
  Engine engine(workshop, assignment);
  const Files files = [&] {
    const Progress progress("Making the key", 0);
    const Key key = make_key(engine, std::nullopt, available_cores());
    require_plotted_cases(assignment.plots, key);
    require_unsolved_starter(engine, key);
    return handout_files(assignment, key);
  }();
  require_no_leak(assignment, files, options.folder);
  for (const std::string& remark : update_folder(options.folder, files))
    std::cout << printable(remark) << '\n';
  std::cout << "The handout of " << assignment.name << " is in " << printable(options.folder)
            << ". To try it as a student, run 'cmake -P check.cmake' there.\n";
  return kDone;
}

}  // namespace ridgeline
