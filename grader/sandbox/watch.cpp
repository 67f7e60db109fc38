#include "sandbox/watch.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <chrono>
#include <csignal>
#include <ctime>
#include <filesystem>
#include <fstream>

#include "runner/protocol.hpp"
#include "sandbox/channel.hpp"
#include "support/errors.hpp"

namespace ridgeline {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kTickMilliseconds = 100;
constexpr int kTicksPerSecond = 1000 / kTickMilliseconds;
constexpr int kIdleSecondsAllowed = 3;
constexpr std::size_t kOutputEndKept = 16384;

// A process that waits for a core is not idle, so a busy machine cannot make a right answer time out.
bool is_idle(pid_t process) {
  std::error_code gone;
  for (const auto& thread :
       std::filesystem::directory_iterator(fmt::format("/proc/{}/task", process), gone)) {
    std::string line;
    std::getline(std::ifstream(thread.path() / "stat"), line);
    const std::size_t name_end = line.rfind(") ");
    if (name_end == std::string::npos || line[name_end + 2] == 'R' || line[name_end + 2] == 'D') return false;
  }
  return !gone;
}

double cpu_seconds_of(pid_t process) {
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0) return 0;
  return static_cast<double>(used.tv_sec) + (static_cast<double>(used.tv_nsec) / 1e9);
}

Descriptor child_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  Descriptor descriptor(signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK));
  if (!descriptor) throw_system_error("signalfd");
  return descriptor;
}

// Empty if nothing is waiting. Sets the descriptor to -1, which poll passes over, once it has ended.
std::string_view receive(int& socket) {
  static std::array<char, 1U << 16U> buffer;
  const ssize_t count = socket < 0 ? 0 : recv(socket, buffer.data(), buffer.size(), MSG_DONTWAIT);
  if (count == 0 || (count < 0 && errno != EAGAIN)) socket = -1;
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

class Watch {
 public:
  Watch(const Command& command, pid_t child, int output, int reply)
      : command_(command), child_(child), output_(output), reply_(reply) {}

  // False if the grader went away first.
  bool until_end(int child_signals, int grader_socket) {
    while (!stopped_for_) {
      std::array<pollfd, 4> waiting{{{grader_socket, POLLIN, 0},
                                     {child_signals, POLLIN, 0},
                                     {output_, POLLIN, 0},
                                     {reply_, POLLIN, 0}}};
      poll(waiting.data(), waiting.size(), kTickMilliseconds);
      if (waiting[0].revents != 0) return false;
      if (waiting[1].revents != 0 && has_ended(child_signals)) break;
      collect();
      keep_clock();
    }
    return true;
  }

  Outcome finish() {
    // Before the wait, so that the group's id cannot have passed to another process.
    kill(-child_, SIGKILL);
    kill(child_, SIGKILL);
    int status = 0;
    rusage usage{};
    wait4(child_, &status, 0, &usage);
    while (wait(nullptr) > 0) continue;  // a compiler's own children, which come to us as their reaper
    while (collect()) continue;

    const auto seconds = [](timeval t) {
      return static_cast<double>(t.tv_sec) + (static_cast<double>(t.tv_usec) / 1e6);
    };
    outcome_.cpu_seconds = seconds(usage.ru_utime) + seconds(usage.ru_stime);
    outcome_.peak_mb = static_cast<std::uint32_t>(usage.ru_maxrss / 1024);
    outcome_.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    const bool spent = outcome_.code == SIGXCPU || outcome_.cpu_seconds >= command_.cpu_seconds;
    const Ending natural = WIFEXITED(status) ? Ending::Exited : spent ? Ending::OutOfCpu : Ending::Signalled;
    outcome_.ending = stopped_for_.value_or(natural);
    return std::move(outcome_);
  }

 private:
  bool has_ended(int child_signals) const {
    signalfd_siginfo signal{};
    while (read(child_signals, &signal, sizeof signal) > 0) continue;
    siginfo_t child{};
    return waitid(P_PID, child_, &child, WEXITED | WNOHANG | WNOWAIT) != 0 || child.si_pid != 0;
  }

  // Whether there was anything.
  bool collect() {
    const std::string_view printed = receive(output_);
    outcome_.output += printed.substr(0, command_.output_kept - outcome_.output.size());
    std::string& end = outcome_.output_end;
    end += printed;
    if (end.size() > 2 * kOutputEndKept) end.erase(0, end.size() - kOutputEndKept);

    const std::string_view replied = receive(reply_);
    if (outcome_.reply.size() + replied.size() > kMaxReplyBytes) stopped_for_ = Ending::ReplyTooLarge;
    if (stopped_for_ != Ending::ReplyTooLarge) outcome_.reply += replied;
    return !printed.empty() || !replied.empty();
  }

  // Ticks are counted, not measured, so time for which the whole machine was suspended is not.
  void keep_clock() {
    if (Clock::now() < next_tick_) return;
    next_tick_ = Clock::now() + std::chrono::milliseconds(kTickMilliseconds);
    if (cpu_seconds_of(child_) >= command_.cpu_seconds) stopped_for_ = Ending::OutOfCpu;
    // A compiler's driver is idle while its children work, so it gets a plain, generous limit.
    const bool tool = command_.role == Role::Tool;
    const double allowed = tool ? 30 * command_.cpu_seconds : kIdleSecondsAllowed;
    if ((tool || is_idle(child_)) && ++ticks_ > allowed * kTicksPerSecond) stopped_for_ = Ending::Stalled;
  }

  const Command& command_;
  pid_t child_;
  int output_;
  int reply_;
  Outcome outcome_;
  std::optional<Ending> stopped_for_;
  Clock::time_point next_tick_ = Clock::now() + std::chrono::milliseconds(kTickMilliseconds);
  int ticks_ = 0;
};

}  // namespace

std::optional<Outcome> run_and_watch(const Jail& jail, const Command& command, int grader_socket) {
  static const Descriptor kChildSignals = child_signals();
  auto output = socket_pair();
  auto reply = socket_pair();
  auto complaint = socket_pair();
  const pid_t child = fork();
  if (child < 0) throw_system_error("fork");
  if (child == 0) jail.enter(command, {output[1].get(), reply[1].get(), complaint[1].get()});
  for (auto* pair : {&output, &reply, &complaint}) (*pair)[1] = Descriptor();
  // A program that reads from these finds them empty, and does not wait.
  for (const auto* pair : {&output, &reply}) shutdown((*pair)[0].get(), SHUT_WR);

  Watch watch(command, child, output[0].get(), reply[0].get());
  const bool grader_is_there = watch.until_end(kChildSignals.get(), grader_socket);
  Outcome outcome = watch.finish();
  if (!grader_is_there) return std::nullopt;
  int complaints = complaint[0].get();
  if (const std::string_view cause = receive(complaints); !cause.empty()) {
    outcome.ending = Ending::NotStarted;
    outcome.output = cause;
  }
  return outcome;
}

}  // namespace ridgeline
