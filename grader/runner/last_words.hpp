// Makes the runner report how and where it dies: a signal, an exception, exit(), or a call that runs too
// long.
#pragma once

#include <string_view>

#include "runner/protocol.hpp"

namespace ridgeline {

void prepare_last_words();

// Starts the CPU clock of one call. It counts user time alone, so that heavy printing costs little.
void allow_cpu_seconds(double seconds);

double cpu_seconds_used();

void send_reply(std::string_view bytes);

[[noreturn]] void die(Cause cause, int signal = 0, std::string_view what = {});

}  // namespace ridgeline
