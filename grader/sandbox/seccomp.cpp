#include "sandbox/seccomp.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>

#include <csignal>
#include <memory>

#include "support/descriptor.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

// Stands in the compiled filter for the id of the process that will load it. No real id is so large.
constexpr std::uint32_t kOwnProcess = 0x7FFF'FF01;

constexpr std::string_view kForAll =
    "read readv pread64 write writev lseek close fstat newfstatat statx stat lstat access faccessat "
    "faccessat2 "
    "readlink readlinkat getcwd brk mmap munmap mremap mprotect madvise rt_sigaction rt_sigprocmask "
    "rt_sigreturn "
    "sigaltstack restart_syscall futex nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday "
    "time "
    "times getrusage setitimer pause getpid gettid getrandom sched_yield sched_getaffinity arch_prctl "
    "set_tid_address set_robust_list rseq execve exit exit_group";

constexpr std::string_view kForTools =
    "open openat getdents64 fcntl dup dup2 dup3 pipe pipe2 pwrite64 ftruncate unlink unlinkat rename "
    "renameat "
    "chmod fchmod fchmodat umask clone vfork wait4 prlimit64 getrlimit sysinfo uname statfs fstatfs getuid "
    "geteuid getgid getegid";

class Rules {
 public:
  Rules() : context_(seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release) {
    if (!context_) throw GraderError("libseccomp could not be started");
  }

  void allow(std::string_view names, const std::vector<scmp_arg_cmp>& conditions = {}) {
    for (const std::string_view name : split(names, ' ')) {
      const int call = seccomp_syscall_resolve_name(std::string(name).c_str());
      if (call < 0) continue;  // not on this architecture
      if (seccomp_rule_add_array(context_.get(), SCMP_ACT_ALLOW, call, conditions.size(),
                                 conditions.data()) != 0) {
        throw GraderError(fmt::format("libseccomp refused the rule for {}", name));
      }
    }
  }

  std::vector<sock_filter> compile() const {
    const Descriptor file(memfd_create("filter", MFD_CLOEXEC));
    if (!file || seccomp_export_bpf(context_.get(), file.get()) != 0)
      throw_system_error("cannot compile the filter");
    const off_t size = lseek(file.get(), 0, SEEK_END);
    std::vector<sock_filter> program(size / sizeof(sock_filter));
    if (pread(file.get(), program.data(), size, 0) != size) throw_system_error("cannot read the filter");
    return program;
  }

 private:
  std::unique_ptr<void, decltype(&seccomp_release)> context_;
};

scmp_arg_cmp equals(unsigned argument, scmp_datum_t value) { return {argument, SCMP_CMP_EQ, value, 0}; }

scmp_arg_cmp bits(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

void allow_for_programs(Rules& rules) {
  // O_TRUNC empties a file even when it is opened for reading, which Landlock misses below ABI 3.
  rules.allow("openat", {bits(2, O_ACCMODE | O_CREAT | O_TRUNC, O_RDONLY)});
  rules.allow("clone", {bits(0, CLONE_THREAD, CLONE_THREAD)});
  rules.allow("prlimit64", {equals(0, 0), equals(2, 0)});
  // For abort() and raise(). SIGKILL and SIGTERM must only ever come from outside, where they mean a fault of
  // the machine.
  for (const int signal : {SIGABRT, SIGSEGV, SIGFPE, SIGILL, SIGTRAP, SIGBUS}) {
    rules.allow("tgkill", {equals(0, kOwnProcess), equals(2, signal)});
  }
}

}  // namespace

SyscallFilter::SyscallFilter(Role role) {
  Rules rules;
  rules.allow(kForAll);
  if (role == Role::Tool) {
    rules.allow(kForTools);
  } else {
    allow_for_programs(rules);
  }
  program_ = rules.compile();
}

void SyscallFilter::load() const {
  std::vector<sock_filter> program = program_;
  for (sock_filter& instruction : program) {
    if (instruction.k == kOwnProcess) instruction.k = getpid();
  }
  const sock_fprog filter{static_cast<unsigned short>(program.size()), program.data()};
  if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
    throw_system_error("cannot load the seccomp filter");
}

}  // namespace ridgeline
