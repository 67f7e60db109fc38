#include "cli/commands.hpp"
#include "key/make_key.hpp"
#include "support/parallel.hpp"

namespace ridgeline {

int run_prepare() {
  Workshop workshop(prebuilt_cache_folder());
  for (const std::string& name : bundled_assignments()) {
    const Assignment assignment = load_assignment(name);
    Engine engine(workshop, assignment);
    make_key(engine, std::nullopt, available_cores());
  }
  return kDone;
}

}  // namespace ridgeline
