#include <iostream>

#include "cli/commands.hpp"
#include "platform/formats.hpp"

namespace ridgeline {
namespace {

// Autolab and PrairieLearn have a way to say that there is no score.
Result result_or_fault(const Pack& pack, const AutogradeOptions& options, const fs::path& results) try {
  return grade_from_pack(pack, options.submission, results).result;
} catch (const std::exception& error) {
  return unscored({}, pack.assignment, Status::GraderError, error.what());
}

}  // namespace

int run_autograde(const AutogradeOptions& options) {
  const Pack pack = read_pack(options.pack);
  const fs::path results = fs::path(options.out).parent_path();
  std::string report;
  if (options.platform == "gradescope") {
    report =
        gradescope_results(verdict_of(pack, grade_from_pack(pack, options.submission, results)),
                           scheme_of(pack.assignment), read_file_if_present(options.metadata).value_or(""));
  } else {
    const Result result = result_or_fault(pack, options, results);
    report = options.platform == "autolab" ? autolab_output(result) : prairielearn_results(result);
  }
  if (options.out.empty()) {
    std::cout << report;
  } else {
    write_file(options.out, report);
  }
  return kDone;
}

}  // namespace ridgeline
