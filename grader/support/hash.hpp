// Names for content, and secrets.
#pragma once

#include <string>
#include <string_view>

#include "support/files.hpp"
#include "values/codec.hpp"

namespace ridgeline {

// BLAKE2b, as 40 hexadecimal digits.
std::string hash_bytes(std::string_view bytes);

// Of anything that the codec can encode.
template <class... T>
std::string hash_of(const T&... items) {
  return hash_bytes(encode(items...));
}

std::string hash_files(const Files& files);

// As a Content-Security-Policy names a script.
std::string sha256_base64(std::string_view bytes);

// Changes when the file is replaced, without reading it. Empty if there is no such file.
std::string file_stamp(const fs::path& path);

// 128 random bits, in hexadecimal.
std::string random_token();

}  // namespace ridgeline
