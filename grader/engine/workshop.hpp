// What every build and run needs: the tools, the sandbox, the cache, and a place to work. Safe across
// threads.
#pragma once

#include <string>

#include "engine/cache.hpp"
#include "sandbox/sandbox.hpp"
#include "support/files.hpp"
#include "toolchain/compile.hpp"
#include "toolchain/toolchain.hpp"
#include "toolchain/unit.hpp"

namespace ridgeline {

class Workshop {
 public:
  explicit Workshop(const fs::path& cache_folder = default_cache_folder());

  // From the cache if these files were compiled before.
  Unit compile(const std::string& file, const Files& files, Compiler compiler = Compiler::Fastest);

  // Private to this run, and removed with it or, if it is killed, by the next.
  const fs::path& scratch() const { return scratch_.path(); }

  Toolchain tools;
  Sandbox sandbox;
  Cache cache;

 private:
  TemporaryFolder scratch_;
  Descriptor scratch_lock_;
};

}  // namespace ridgeline
