#include "local/last_words.hpp"

#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <new>
#include <thread>

#include "local/protocol.hpp"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
// After windows.h, which it needs.
#include <psapi.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef _MSC_VER
#include <crtdbg.h>
#endif

namespace ridgeline {
namespace {

void say(std::string_view text) { std::ignore = write(2, text.data(), static_cast<unsigned>(text.size())); }

// Without the C library's buffers, whose lock the student's thread may hold.
[[noreturn]] void die_at_once(FaultKind kind, std::string_view detail = {}) {
  const std::array<char, 2> code{static_cast<char>('a' + static_cast<int>(kind)), ' '};
  say(kLastWords);
  say({code.data(), code.size()});
  say(detail.substr(0, 300));
  say("\n");
  std::_Exit(1);
}

#ifdef _WIN32

double cpu_seconds() {
  std::array<FILETIME, 4> times{};
  GetProcessTimes(GetCurrentProcess(), &times[0], &times[1], &times[2], &times[3]);
  return ((times[3].dwHighDateTime * 4294967296.0) + times[3].dwLowDateTime) / 1e7;
}

double peak_megabytes() {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return static_cast<double>(counters.PeakWorkingSetSize) / 1048576;
}

LONG WINAPI on_exception(EXCEPTION_POINTERS* thrown) {
  switch (thrown->ExceptionRecord->ExceptionCode) {
    case EXCEPTION_STACK_OVERFLOW:
      die_at_once(FaultKind::StackOverflow);
    case EXCEPTION_ACCESS_VIOLATION:
      die_at_once(FaultKind::Signal, "SIGSEGV");
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
      die_at_once(FaultKind::Signal, "SIGFPE");
    case EXCEPTION_ILLEGAL_INSTRUCTION:
      die_at_once(FaultKind::Signal, "SIGILL");
    case EXCEPTION_BREAKPOINT:
      die_at_once(FaultKind::Signal, "SIGABRT");
    default:
      return EXCEPTION_CONTINUE_SEARCH;
  }
}

// No dialog either: it would wait for a click until the check ran out of time.
void catch_crashes() {
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  _set_error_mode(_OUT_TO_STDERR);
#ifdef _MSC_VER
  _set_abort_behavior(0, _WRITE_ABORT_MSG | _CALL_REPORTFAULT);
  _CrtSetReportMode(_CRT_ASSERT, _CRTDBG_MODE_FILE);
  _CrtSetReportFile(_CRT_ASSERT, _CRTDBG_FILE_STDERR);
  _CrtSetReportMode(_CRT_ERROR, _CRTDBG_MODE_FILE);
  _CrtSetReportFile(_CRT_ERROR, _CRTDBG_FILE_STDERR);
  _set_invalid_parameter_handler(
      [](const wchar_t*, const wchar_t*, const wchar_t*, unsigned, uintptr_t) { std::abort(); });
#endif
  ULONG spare_stack = 1U << 16U;
  SetThreadStackGuarantee(&spare_stack);
  AddVectoredExceptionHandler(1, on_exception);
  std::signal(SIGABRT, [](int) { die_at_once(FaultKind::Signal, "SIGABRT"); });
}

#else

rusage usage() {
  rusage used{};
  getrusage(RUSAGE_SELF, &used);
  return used;
}

double cpu_seconds() {
  const timeval used = usage().ru_utime;
  return static_cast<double>(used.tv_sec) + (static_cast<double>(used.tv_usec) / 1e6);
}

double peak_megabytes() {
#ifdef __APPLE__
  return static_cast<double>(usage().ru_maxrss) / 1048576;
#else
  return static_cast<double>(usage().ru_maxrss) / 1024;
#endif
}

constexpr std::array<std::pair<int, std::string_view>, 6> kSignals{{{SIGSEGV, "SIGSEGV"},
                                                                    {SIGBUS, "SIGBUS"},
                                                                    {SIGABRT, "SIGABRT"},
                                                                    {SIGFPE, "SIGFPE"},
                                                                    {SIGILL, "SIGILL"},
                                                                    {SIGTRAP, "SIGTRAP"}}};

std::uintptr_t stack_top = 0;

void on_signal(int signal, siginfo_t* info, void* /*context*/) {
  const std::uintptr_t depth = stack_top - reinterpret_cast<std::uintptr_t>(info->si_addr);
  const bool on_the_stack = depth > (1U << 20U) && depth < (1U << 31U);
  if ((signal == SIGSEGV || signal == SIGBUS) && on_the_stack) die_at_once(FaultKind::StackOverflow);
  for (const auto& [number, name] : kSignals) {
    if (number == signal) die_at_once(FaultKind::Signal, name);
  }
}

void catch_crashes() {
  stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  static std::array<char, 1U << 18U> spare_stack;
  stack_t spare{};
  spare.ss_sp = spare_stack.data();
  spare.ss_size = spare_stack.size();
  sigaltstack(&spare, nullptr);
  struct sigaction action{};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (const auto& [number, name] : kSignals) sigaction(number, &action, nullptr);
}

#endif

constexpr int kTicksInASecond = 50;

std::atomic<double> cpu_deadline;
std::atomic<double> ticks_left;
std::atomic<double> most_megabytes;

// A thread, because no two systems limit a process in the same way. It counts its own ticks and reads no
// clock, so time spent stopped in a debugger, or with the lid closed, does not count.
[[noreturn]] void watch() {
  while (true) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1000 / kTicksInASecond));
    if (peak_megabytes() > most_megabytes) die_at_once(FaultKind::OutOfMemory);
    if (cpu_seconds() > cpu_deadline) die_at_once(FaultKind::TimedOut);
    ticks_left = ticks_left - 1;
    if (ticks_left < 0) die_at_once(FaultKind::Stalled);
  }
}

struct FirstOfAll {
  FirstOfAll() {
    catch_crashes();
    std::set_terminate(die_of_exception);
    std::ignore = std::atexit([] { die(FaultKind::Exited); });
    // Or what was printed just before a crash would be lost.
    std::ignore = std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::ignore = std::setvbuf(stderr, nullptr, _IONBF, 0);  // Windows buffers it when it is a pipe
    allow(Limits{});
    std::thread(watch).detach();
  }
};

// A student's global variables are set up before main, and can crash there.
#ifdef _MSC_VER
#pragma warning(disable : 4073)
#pragma init_seg(lib)
const FirstOfAll kFirstOfAll;
#elif defined(__APPLE__)
const FirstOfAll kFirstOfAll;
#else
__attribute__((init_priority(101))) const FirstOfAll kFirstOfAll;
#endif

}  // namespace

void allow(const Limits& limits) {
  constexpr double kRuntimeMegabytes = 64;
  constexpr double kWaitingOverWorking = 3;
  const double seconds = seconds_allowed(limits);
  cpu_deadline = cpu_seconds() + seconds;
  ticks_left = kWaitingOverWorking * seconds * kTicksInASecond;
  most_megabytes = limits.memory_mb + kRuntimeMegabytes;
}

void die(FaultKind kind, std::string_view detail) {
  std::ignore = std::fflush(stdout);
  die_at_once(kind, detail);
}

void die_of_exception() {
  try {
    if (const std::exception_ptr thrown = std::current_exception()) std::rethrow_exception(thrown);
    die(FaultKind::Signal, "SIGABRT");
  } catch (const std::bad_alloc&) {
    die(FaultKind::OutOfMemory);
  } catch (const std::exception& error) {
    die(FaultKind::Threw, error.what());
  } catch (const char* text) {
    die(FaultKind::Threw, text);
  } catch (const std::string& text) {
    die(FaultKind::Threw, text);
  } catch (...) {
    die(FaultKind::Threw, "something that is not a std::exception");
  }
}

}  // namespace ridgeline

// Takes the place of a helper that is declared, but defined in no file that compiles.
extern "C" void ridgeline_undefined() { ridgeline::missing(""); }
