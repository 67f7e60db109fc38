// The program that student code runs in: ridgeline-runner CPU_SECONDS. The student's files and the generated
// bindings come in as preloaded libraries. It holds inputs only, and no expected value or score.
#include <dlfcn.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "runner/last_words.hpp"
#include "runner/muffling.hpp"
#include "runner/protocol.hpp"
#include "values/codec.hpp"

namespace ridgeline {
namespace {

double cpu_limit(char** arguments) { return std::strtod(arguments[1], nullptr); }

void before_any_constructor(int count, char** arguments, char** /*environment*/) {
  if (count != 2) _exit(2);
  prepare_last_words();
  allow_cpu_seconds(cpu_limit(arguments));
}

// A student's global variables are set up before main, and can crash there.
__attribute__((section(".preinit_array"), used)) constexpr auto kFirstOfAll = &before_any_constructor;

Request read_request() {
  std::string bytes(lseek(kRequestDescriptor, 0, SEEK_END), '\0');
  if (pread(kRequestDescriptor, bytes.data(), bytes.size(), 0) != std::ssize(bytes)) _exit(1);
  return decode<Request>(bytes);
}

std::size_t count_numbers(const Value& value) {
  std::size_t count = value.numbers.size();
  for (const Value& field : value.fields) count += count_numbers(field);
  return count;
}

[[noreturn]] void serve(double cpu_seconds) {
  auto* call = reinterpret_cast<CallFunction*>(dlsym(RTLD_DEFAULT, kCallSymbol));
  if (call == nullptr) _exit(1);
  muffle_long_output();
  // No earlier, or it would run among the destructors, where the stack cannot be walked.
  std::ignore = std::atexit([] { die(Cause::Exited); });
  send_reply(encode(Frame::Ready));
  const Request request = read_request();
  for (const Arguments& arguments : request.calls) {
    CallResult result;
    allow_cpu_seconds(cpu_seconds);
    const double start = cpu_seconds_used();
    call(request.function, arguments, result.value);
    result.cpu_seconds = cpu_seconds_used() - start;
    if (count_numbers(result.value) > kMaxResultNumbers) die(Cause::TooLarge);
    send_reply(encode(Frame::Result, result));
  }
  std::cout.flush();
  std::ignore = std::fflush(stdout);
  _exit(0);  // without the student's destructors: the results are already out
}

}  // namespace
}  // namespace ridgeline

// NOLINTNEXTLINE(bugprone-exception-escape): an exception must reach the terminate handler uncaught
int main(int /*count*/, char** arguments) { ridgeline::serve(ridgeline::cpu_limit(arguments)); }
