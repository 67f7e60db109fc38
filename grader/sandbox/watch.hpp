// Runs one command to its end: collects what it writes, keeps the clock, and leaves nothing running.
#pragma once

#include <optional>

#include "sandbox/command.hpp"
#include "sandbox/jail.hpp"

namespace ridgeline {

// Nothing if the grader, at the other end of `grader_socket`, went away meanwhile.
std::optional<Outcome> run_and_watch(const Jail& jail, const Command& command, int grader_socket);

}  // namespace ridgeline
