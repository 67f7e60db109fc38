// The two ways in which a command fails. A student's failure is neither: it is data.
#pragma once

#include <fmt/format.h>

#include <cerrno>
#include <stdexcept>
#include <string_view>
#include <system_error>

namespace ridgeline {

// The user gave something wrong. The message says where, what, and the fix. Exit status 2.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The grader or the machine could not do its job. Exit status 3, and never a student's zero.
struct GraderError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// After a system call that failed.
[[noreturn]] inline void throw_system_error(std::string_view what) {
  throw GraderError(fmt::format("{}: {}", what, std::generic_category().message(errno)));
}

}  // namespace ridgeline
