// ridgeline-supervisor: runs the commands that arrive on its standard input, a socket, one at a time. It is a
// program of its own so that it forks from a small, single-threaded process, and so that it outlives a killed
// grader just long enough to end what it started.
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "sandbox/channel.hpp"
#include "sandbox/jail.hpp"
#include "sandbox/watch.hpp"
#include "support/errors.hpp"
#include "values/codec.hpp"

int main() try {
  using namespace ridgeline;
  closefrom(STDERR_FILENO + 1);
  setsid();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::ignore = std::signal(SIGCHLD, SIG_DFL);
  const Jail jail;
  send_message(STDIN_FILENO, encode(jail.confinement()));
  while (const std::optional<std::string> message = receive_message(STDIN_FILENO)) {
    const std::optional<Outcome> outcome = run_and_watch(jail, decode<Command>(*message), STDIN_FILENO);
    if (!outcome || !send_message(STDIN_FILENO, encode(*outcome))) break;
  }
  return 0;
} catch (const std::exception& error) {
  std::ignore = std::fprintf(stderr, "ridgeline-supervisor: %s\n", error.what());
  return 1;
}
