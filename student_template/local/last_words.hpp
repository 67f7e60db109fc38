// Makes the runner say why it stops: a crash, exit(), or a call that takes too much time or memory.
#pragma once

#include <string_view>

#include "judge/key.hpp"
#include "judge/outputs.hpp"

namespace ridgeline {

// Starts the clocks of one call.
void allow(const Limits& limits);

[[noreturn]] void die(FaultKind kind, std::string_view detail = {});

// For std::set_terminate, or in a catch block.
[[noreturn]] void die_of_exception();

[[noreturn]] inline void missing(const char* function) { die(FaultKind::Missing, function); }

}  // namespace ridgeline
