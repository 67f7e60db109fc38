#include "sandbox/process.hpp"

#include <sys/mman.h>
#include <sys/wait.h>

#if __has_include(<boost/process/v1/child.hpp>)
#define BOOST_PROCESS_VERSION 1
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/io.hpp>
#include <boost/process/v1/posix.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/io.hpp>
#include <boost/process/posix.hpp>
namespace process = boost::process;
#endif

#include "support/errors.hpp"
#include "support/files.hpp"

namespace ridgeline {
namespace {

Descriptor file_in_memory() {
  Descriptor file(memfd_create("ridgeline", MFD_CLOEXEC));
  if (!file) throw_system_error("memfd_create");
  return file;
}

std::string content_of(const Descriptor& file) {
  return read_file(fmt::format("/proc/self/fd/{}", file.get()));
}

}  // namespace

pid_t start_process(const std::vector<std::string>& arguments, int input, int output, int errors) {
  std::error_code error;
  process::child child(process::exe = arguments.front(),
                       process::args = std::vector<std::string>(arguments.begin() + 1, arguments.end()),
                       process::posix::fd.bind(STDIN_FILENO, input),
                       process::posix::fd.bind(STDOUT_FILENO, output),
                       process::posix::fd.bind(STDERR_FILENO, errors), error);
  if (error) throw GraderError(fmt::format("cannot start {}: {}", arguments.front(), error.message()));
  const pid_t id = child.id();
  child.detach();
  return id;
}

Answer ask_program(std::vector<std::string> arguments, const std::vector<std::string>& unset) {
  const Descriptor input = file_in_memory();
  const Descriptor output = file_in_memory();
  const Descriptor errors = file_in_memory();
  for (const std::string& variable : unset) arguments.insert(arguments.begin(), "--unset=" + variable);
  arguments.insert(arguments.begin(), "/usr/bin/env");
  int status = 0;
  waitpid(start_process(arguments, input.get(), output.get(), errors.get()), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, content_of(output), content_of(errors)};
}

}  // namespace ridgeline
