// Works out why a runner stopped before its last result, and where in the student's code.
#pragma once

#include <string>

#include "engine/program.hpp"
#include "engine/replies.hpp"
#include "sandbox/command.hpp"

namespace ridgeline {

// Throws GraderError if it was the machine that kept the program from starting.
Fault fault_of(const Program& program, const Outcome& outcome, const Replies& replies);

// The first lines that the student's code printed, without the messages of its death.
std::string printed_by(const Outcome& outcome);

}  // namespace ridgeline
