#include <iostream>

#include "cli/commands.hpp"
#include "key/make_key.hpp"
#include "platform/verdict.hpp"
#include "support/parallel.hpp"

namespace ridgeline {

int run_prepare(const PrepareOptions& options) {
  if (!options.pack.empty()) {
    try_starter(read_pack(options.pack));
    std::cout << "The starter builds and runs, and is not written yet, as it should be.\n";
    return kDone;
  }
  Workshop workshop(prebuilt_cache_folder());
  for (const std::string& name : bundled_assignments()) {
    const Assignment assignment = load_assignment(name);
    Engine engine(workshop, assignment);
    make_key(engine, std::nullopt, available_cores());
  }
  return kDone;
}

}  // namespace ridgeline
