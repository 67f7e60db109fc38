#include "platform/package.hpp"

#include <fmt/format.h>

#include <iostream>

#include "cli/commands.hpp"
#include "gradebook/manifest.hpp"
#include "handout/leaks.hpp"
#include "handout/pack.hpp"
#include "judge/text.hpp"
#include "key/make_key.hpp"
#include "report/progress.hpp"
#include "support/parallel.hpp"

namespace ridgeline {

int run_package(const PackageOptions& options) {
  const Assignment assignment = load_assignment(options.assignment);
  const Destination destination{options.platform, options.out, options.memory_mb, options.image};
  require_fit(assignment, destination);
  const std::string seed = seed_for(destination, assignment.name, options.seed);
  Workshop workshop;
  Engine engine(workshop, assignment);
  const std::string pack = [&] {
    const Progress progress("Making the key", 0);
    const Key key = make_key(engine, seed, available_cores());
    require_unsolved_starter(engine, key);
    return pack_bytes(assignment, make_key(engine, std::nullopt, available_cores()), key);
  }();
  require_no_solution(assignment, {{kPackFile, pack}}, "package");
  write_package(destination, assignment, pack, seed);
  std::cout << printable(
      fmt::format("Wrote {}. Keep it from students: it holds the hidden cases, and their seed in {}.\n{}\n",
                  options.out, kManifest, next_steps(destination, assignment)));
  return kDone;
}

}  // namespace ridgeline
