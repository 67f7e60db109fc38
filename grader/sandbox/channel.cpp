#include "sandbox/channel.hpp"

#include <sys/socket.h>

#include <cstdint>

#include "support/errors.hpp"

namespace ridgeline {
namespace {

template <class Byte>
bool transfer(auto call, int socket, Byte* data, std::size_t size) {
  while (size > 0) {
    const ssize_t count = call(socket, data, size, MSG_NOSIGNAL);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) return false;
    data += count;
    size -= count;
  }
  return true;
}

}  // namespace

std::array<Descriptor, 2> socket_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw_system_error("cannot make a socket");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool send_message(int socket, const std::string& bytes) {
  const std::uint64_t size = bytes.size();
  return transfer(send, socket, reinterpret_cast<const char*>(&size), sizeof size) &&
         transfer(send, socket, bytes.data(), bytes.size());
}

std::optional<std::string> receive_message(int socket) {
  std::uint64_t size = 0;
  if (!transfer(recv, socket, reinterpret_cast<char*>(&size), sizeof size)) return std::nullopt;
  std::string bytes(size, '\0');
  if (!transfer(recv, socket, bytes.data(), bytes.size())) return std::nullopt;
  return bytes;
}

}  // namespace ridgeline
