#include "sandbox/jail.hpp"

#include <fcntl.h>
#include <grp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <cmath>
#include <csignal>

#include "runner/protocol.hpp"
#include "sandbox/landlock.hpp"
#include "support/descriptor.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace ridgeline {
namespace {

// The range that systemd keeps for users that exist only while they run. Each supervisor takes its own, so
// that two jobs cannot look at each other through /proc.
constexpr uid_t kFirstUser = 61184;
constexpr uid_t kUserCount = 4096;

constexpr int kSpareDescriptors = 32;

int must(int result, std::string_view what) {
  if (result < 0) throw_system_error(what);
  return result;
}

// Out of the way of the numbers that the command expects.
int spare_copy(int descriptor) {
  return must(fcntl(descriptor, F_DUPFD_CLOEXEC, kSpareDescriptors), "fcntl");
}

// Every other descriptor of the supervisor closes on exec.
void place_descriptors(const Command& command, const ChildDescriptors& descriptors) {
  const int input = must(memfd_create("input", MFD_CLOEXEC), "memfd_create");
  if (!write_all(input, command.input)) throw_system_error("cannot hold the input");
  std::vector<int> wanted{must(open("/dev/null", O_RDONLY | O_CLOEXEC), "/dev/null"), descriptors.output,
                          descriptors.output, input, descriptors.reply};
  static_assert(kRequestDescriptor == 3 && kReplyDescriptor == 4 && kFirstLentDescriptor == 5);
  for (const std::string& path : command.lent)
    wanted.push_back(must(open(path.c_str(), O_RDONLY | O_CLOEXEC), path));
  for (int& descriptor : wanted) descriptor = spare_copy(descriptor);
  for (int number = 0; number < std::ssize(wanted); ++number) must(dup2(wanted[number], number), "dup2");
}

void limit(decltype(RLIMIT_AS) resource, rlim_t soft, rlim_t hard) {
  rlimit current{};
  must(getrlimit(resource, &current), "getrlimit");
  const rlimit wanted{std::min(soft, current.rlim_max), std::min(hard, current.rlim_max)};
  must(setrlimit(resource, &wanted), "setrlimit");
}

void set_limits(const Command& command) {
  const auto fix = [](auto resource, rlim_t value) { limit(resource, value, value); };
  // The kernel charges by the tick, which on a busy machine can be far too much. So for a program, whose
  // exact time the supervisor reads, this is only a backstop.
  const auto seconds =
      static_cast<rlim_t>(std::ceil(command.cpu_seconds * (command.role == Role::Tool ? 1 : 10)));
  limit(RLIMIT_CPU, seconds, seconds + 1);
  fix(RLIMIT_CORE, 0);
  fix(RLIMIT_NOFILE, 256);
  fix(RLIMIT_FSIZE, command.role == Role::Tool ? 256 * kMegabyte : 0);
  fix(RLIMIT_STACK, (command.role == Role::Tool ? 64 : 8) * kMegabyte);
  if (command.role == Role::Program) fix(RLIMIT_NPROC, 4096);
  if (command.heap_mb > 0) fix(RLIMIT_DATA, command.heap_mb * kMegabyte);
  fix(RLIMIT_AS, command.memory_mb * kMegabyte);
}

void reset_signals() {
  for (int signal = 1; signal < NSIG; ++signal) std::ignore = std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  must(sigprocmask(SIG_SETMASK, &none, nullptr), "sigprocmask");
}

void become(uid_t user) {
  must(setgroups(0, nullptr), "setgroups");
  must(setresgid(user, user, user), "setresgid");
  must(setresuid(user, user, user), "setresuid");
}

void forbid_new_privileges() { must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs"); }

std::vector<char*> pointers_to(const std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1, nullptr);
  std::ranges::transform(texts, pointers.begin(),
                         [](const std::string& text) { return const_cast<char*>(text.c_str()); });
  return pointers;
}

bool works_in_a_child(const auto& step) {
  const pid_t child = must(fork(), "fork");
  if (child == 0) {
    try {
      forbid_new_privileges();
      step();
      _exit(0);
    } catch (const GraderError&) {
      _exit(1);
    }
  }
  int status = 1;
  waitpid(child, &status, 0);
  return status == 0;
}

}  // namespace

Jail::Jail() : supervisor_(getpid()), user_(kFirstUser + (supervisor_ % kUserCount)) {
  confinement_.seccomp = works_in_a_child([&] { program_filter_.load(); });
  confinement_.other_user = geteuid() == 0 && works_in_a_child([&] { become(user_); });
  const int abi = landlock_abi();
  if (abi > 0 && works_in_a_child([&] { restrict_paths({}, abi); })) confinement_.landlock_abi = abi;
}

void Jail::enter(const Command& command, ChildDescriptors descriptors) const {
  try {
    descriptors.complaint = spare_copy(descriptors.complaint);
    const std::vector<char*> arguments = pointers_to(command.arguments);
    const std::vector<char*> environment = pointers_to(command.environment);
    must(setsid(), "setsid");
    reset_signals();
    umask(S_IWGRP | S_IWOTH);
    place_descriptors(command, descriptors);
    must(chdir(command.folder.c_str()), command.folder);
    forbid_new_privileges();
    if (confinement_.landlock_abi > 0) restrict_paths(command, confinement_.landlock_abi);
    if (confinement_.other_user) become(user_);
    must(prctl(PR_SET_PDEATHSIG, SIGKILL), "pdeathsig");  // after the change of user, which clears it
    if (getppid() != supervisor_) _exit(1);
    set_limits(command);
    if (confinement_.seccomp) (command.role == Role::Tool ? tool_filter_ : program_filter_).load();
    execve(arguments[0], arguments.data(), environment.data());
    throw_system_error("exec");
  } catch (const std::exception& error) {
    write_all(descriptors.complaint, error.what());
    _exit(1);
  }
}

}  // namespace ridgeline
