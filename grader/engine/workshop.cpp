#include "engine/workshop.hpp"

#include <array>

#include "support/errors.hpp"
#include "support/hash.hpp"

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
  const auto entry = [&] {
    constexpr std::array kEndings{".unit", ".lines.unit", ".optimised.unit", ".fast-only.unit",
                                  ".plain.unit"};
    return name + kEndings.at(static_cast<std::size_t>(compiler));
  };
  // What was built ahead needs no clang now, and saves compiling every mistake with g++.
  if (tools.clang.empty() && !is_prebuilt(entry())) compiler = Compiler::PlainGcc;
  return cache.get_or_make<Unit>(
      entry(), [&] { return compile_unit(file, reachable, compiler, tools, sandbox, scratch()); });
}

}  // namespace ridgeline
