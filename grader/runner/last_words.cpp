#include "runner/last_words.hpp"

#include <dlfcn.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <new>

namespace ridgeline {
namespace {

struct StackBounds {
  std::uintptr_t top;
  std::uintptr_t size;
};

StackBounds& stack_bounds() {
  static StackBounds bounds{};
  return bounds;
}

_Unwind_Reason_Code note_frame(_Unwind_Context* context, void* destination) {
  Death& death = *static_cast<Death*>(destination);
  int at_instruction = 0;
  std::uintptr_t address = _Unwind_GetIPInfo(context, &at_instruction);
  if (at_instruction == 0) --address;  // a return address lies after its call
  Dl_info library{};
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the unwinder gives addresses as integers
  if (dladdr(reinterpret_cast<void*>(address), &library) != 0 && library.dli_fname[0] == '.') {
    death.stack[death.depth++] = {
        static_cast<std::uint32_t>(std::strtoul(library.dli_fname + 2, nullptr, 10)),
        static_cast<std::uint32_t>(address - reinterpret_cast<std::uintptr_t>(library.dli_fbase))};
  }
  return death.depth < death.stack.size() ? _URC_NO_REASON : _URC_END_OF_STACK;
}

std::atomic<double>& deadline() {
  static std::atomic<double> seconds;
  return seconds;
}

// The timer is charged by the tick, so on a busy machine it can run out early.
void on_timer() {
  const double left = deadline() - cpu_seconds_used();
  if (left < 0.01) die(Cause::TimedOut);
  allow_cpu_seconds(left);
}

void on_signal(int signal, siginfo_t* info, void* /*context*/) {
  constexpr std::uintptr_t kLargestFrame = std::uintptr_t{1} << 32U;
  if (signal == SIGVTALRM) return on_timer();
  const std::uintptr_t depth = stack_bounds().top - reinterpret_cast<std::uintptr_t>(info->si_addr);
  const bool overflow = signal == SIGSEGV && depth > stack_bounds().size / 2 && depth < kLargestFrame;
  die(overflow ? Cause::StackOverflow : Cause::Signal, signal);
}

// Nothing catches a student's exception, so the stack still shows where it was thrown.
[[noreturn]] void on_terminate() {
  try {
    if (const std::exception_ptr thrown = std::current_exception()) std::rethrow_exception(thrown);
    die(Cause::Signal, SIGABRT);
  } catch (const std::bad_alloc&) {
    die(Cause::OutOfMemory);
  } catch (const std::exception& error) {
    die(Cause::Threw, 0, error.what());
  } catch (const char* text) {
    die(Cause::Threw, 0, text);
  } catch (const std::string& text) {
    die(Cause::Threw, 0, text);
  } catch (...) {
    die(Cause::Threw, 0, "something that is not a std::exception");
  }
}

}  // namespace

void prepare_last_words() {
  rlimit stack_limit{};
  getrlimit(RLIMIT_STACK, &stack_limit);
  stack_bounds() = {reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)), stack_limit.rlim_cur};

  static std::array<char, 1U << 17U> spare_stack;
  const stack_t spare{spare_stack.data(), 0, spare_stack.size()};
  sigaltstack(&spare, nullptr);
  struct sigaction action{};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART;
  for (const int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGVTALRM}) {
    sigaction(signal, &action, nullptr);
  }
  std::set_terminate(on_terminate);
}

double cpu_seconds_used() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void allow_cpu_seconds(double seconds) {
  deadline() = cpu_seconds_used() + seconds;
  const auto microseconds = static_cast<std::int64_t>(seconds * 1e6);
  const itimerval timer{{}, {microseconds / 1'000'000, microseconds % 1'000'000}};
  setitimer(ITIMER_VIRTUAL, &timer, nullptr);
}

void send_reply(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(kReplyDescriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) _exit(1);
    if (written > 0) bytes.remove_prefix(written);
  }
}

void die(Cause cause, int signal, std::string_view what) {
  static Death death;
  static std::atomic<int> entries = 0;
  // Walking a damaged stack can crash and lead here again. What was found until then is still sent.
  const int entry = entries++;
  if (entry == 0) {
    death.cause = cause;
    death.signal = static_cast<std::uint8_t>(signal);
    what.copy(death.what.data(), death.what.size() - 1);
    allow_cpu_seconds(1);
    _Unwind_Backtrace(note_frame, &death);
  }
  if (entry < 2) {
    constexpr char kTag = static_cast<char>(Frame::Death);
    send_reply({&kTag, 1});
    send_reply({reinterpret_cast<const char*>(&death), sizeof death});
    std::ignore = std::fflush(stdout);
  }
  _exit(1);
}

}  // namespace ridgeline
