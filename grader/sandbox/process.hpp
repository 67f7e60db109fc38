// Starts programs that are trusted, and so not confined. The only use of Boost.Process.
#pragma once

#include <sys/types.h>
#include <unistd.h>

#include <string>
#include <vector>

namespace ridgeline {

// The first argument is the program's path. The caller waits for it. Throws GraderError.
pid_t start_process(const std::vector<std::string>& arguments, int input, int output = STDOUT_FILENO,
                    int errors = STDERR_FILENO);

struct Answer {
  int status = 0;
  std::string output;
  std::string errors;
};

inline constexpr int kNotOnPath = 127;

// Runs a program from PATH to its end, without the environment variables in `unset`.
Answer ask_program(std::vector<std::string> arguments, const std::vector<std::string>& unset = {});

}  // namespace ridgeline
