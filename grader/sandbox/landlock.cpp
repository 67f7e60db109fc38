#include "sandbox/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cstdlib>

#include "support/descriptor.hpp"
#include "support/errors.hpp"

namespace ridgeline {
namespace {

// Newer than the oldest kernel headers that we build with.
constexpr std::uint64_t kRefer = 1ULL << 13U;     // ABI 2
constexpr std::uint64_t kTruncate = 1ULL << 14U;  // ABI 3

constexpr std::uint64_t kRead = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t kRun = kRead | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t kWrite = LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;
constexpr std::uint64_t kManage = kWrite | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_REMOVE_FILE;
constexpr std::uint64_t kOfFiles = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE | kWrite;

std::uint64_t known_rights(int abi) {
  return (kRefer - 1) | (abi >= 2 ? kRefer : 0) | (abi >= 3 ? kTruncate : 0);
}

void allow(int ruleset, const std::string& path, std::uint64_t rights) {
  const Descriptor file(open(path.c_str(), O_PATH | O_CLOEXEC));
  struct stat facts{};
  if (!file || fstat(file.get(), &facts) != 0) return;  // not every machine has every folder
  const landlock_path_beneath_attr rule{S_ISDIR(facts.st_mode) ? rights : rights & kOfFiles, file.get()};
  if (syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0) {
    throw_system_error("Landlock refused " + path);
  }
}

}  // namespace

int landlock_abi() {
  auto abi = syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  if (const char* cap = std::getenv("RIDGELINE_LANDLOCK_ABI"))
    abi = std::min(abi, std::strtol(cap, nullptr, 10));
  return static_cast<int>(std::max(abi, 0L));
}

void restrict_paths(const Command& command, int abi) {
  landlock_ruleset_attr handled{};
  handled.handled_access_fs = known_rights(abi);
  const Descriptor ruleset(
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
  if (!ruleset) throw_system_error("cannot start Landlock");

  const auto grant = [&](const std::string& path, std::uint64_t rights) {
    allow(ruleset.get(), path, rights & known_rights(abi));
  };
  grant(".", command.role == Role::Tool ? kRead | kManage : kRead);
  grant("/dev/null", kRead | kWrite);
  for (const std::string& path : command.readable) grant(path, kRun);
  for (int i = 0; i < std::ssize(command.lent); ++i) grant(lent_path(i), kRun);

  if (syscall(SYS_landlock_restrict_self, ruleset.get(), 0) != 0) throw_system_error("cannot enter Landlock");
}

}  // namespace ridgeline
