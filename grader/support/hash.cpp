#include "support/hash.hpp"

#include <fmt/format.h>
#include <sodium.h>
#include <sys/stat.h>

#include <array>

#include "support/errors.hpp"

namespace ridgeline {
namespace {

void start_sodium() {
  static const bool kStarted = sodium_init() >= 0;
  if (!kStarted) throw GraderError("libsodium could not be started");
}

template <std::size_t N>
std::string hexadecimal(const std::array<unsigned char, N>& bytes) {
  std::array<char, (2 * N) + 1> text{};
  return sodium_bin2hex(text.data(), text.size(), bytes.data(), N);
}

}  // namespace

std::string hash_bytes(std::string_view bytes) {
  start_sodium();
  std::array<unsigned char, 20> digest{};
  crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                     bytes.size(), nullptr, 0);
  return hexadecimal(digest);
}

std::string hash_files(const Files& files) {
  Encoder encoder;
  for (const auto& [name, content] : files) {
    encoder.put(name);
    encoder.put(content);
  }
  return hash_bytes(encoder.take());
}

std::string sha256_base64(std::string_view bytes) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
  crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  std::array<char, 2 * digest.size()> text{};
  return sodium_bin2base64(text.data(), text.size(), digest.data(), digest.size(),
                           sodium_base64_VARIANT_ORIGINAL);
}

std::string file_stamp(const fs::path& path) {
  struct stat facts{};
  return stat(path.c_str(), &facts) == 0 ? fmt::format("{}:{}", facts.st_size, facts.st_mtime) : "";
}

std::string random_token() {
  start_sodium();
  std::array<unsigned char, 16> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return hexadecimal(bytes);
}

}  // namespace ridgeline
