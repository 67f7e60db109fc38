#include "engine/workshop.hpp"

#include "support/errors.hpp"
#include "support/hash.hpp"
#include "toolchain/compile.hpp"

namespace ridgeline {
namespace {

constexpr const char* kLock = "in-use";

fs::path swept_work_folder(const fs::path& cache_folder) {
  fs::path work = cache_folder / "work";
  make_private_folder(work);
  for (const fs::directory_entry& run : fs::directory_iterator(work)) {
    try {
      std::error_code gone;
      if (fs::exists(run.path() / kLock, gone) && try_lock(run.path() / kLock))
        fs::remove_all(run.path(), gone);
    } catch (const GraderError&) {  // NOLINT(bugprone-empty-catch): another run removed it first
    }
  }
  return work;
}

}  // namespace

Workshop::Workshop(const fs::path& cache_folder)
    : tools(load_toolchain()),
      cache(cache_folder),
      scratch_(swept_work_folder(fs::absolute(cache_folder))),
      scratch_lock_(try_lock(scratch() / "starting")) {
  // It takes its name only once it is held, so that no other run finds it free.
  fs::rename(scratch() / "starting", scratch() / kLock);
}

Unit Workshop::compile(const std::string& file, const Files& files, Compiler compiler) {
  const Files reachable = files_reachable_from(file, files);
  const std::string name = hash_of(tools.identity, file, hash_files(reachable));
  // What was built ahead needs no clang now, and saves compiling every mistake with g++.
  const bool fast = compiler == Compiler::Fastest && (!tools.clang.empty() || is_prebuilt(name + ".unit"));
  return cache.get_or_make<Unit>(name + (fast ? ".unit" : ".plain.unit"), [&] {
    return compile_unit(file, reachable, fast ? tools : tools.without_clang(), sandbox, scratch());
  });
}

}  // namespace ridgeline
