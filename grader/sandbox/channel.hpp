// Whole messages over the socket between the grader and a supervisor.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "support/descriptor.hpp"

namespace ridgeline {

// Both ends close on exec. Unlike a pipe, a socket cannot be opened again through /proc.
std::array<Descriptor, 2> socket_pair();

// False if the other side has gone.
bool send_message(int socket, const std::string& bytes);

// Nothing if the other side has gone.
std::optional<std::string> receive_message(int socket);

}  // namespace ridgeline
