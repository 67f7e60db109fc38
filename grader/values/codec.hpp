// A binary encoding for numbers, enums, strings, containers, and structs that list their `members`.
// Decoding is safe on any bytes: it is what reads the replies of a student's process.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

namespace ridgeline {

static_assert(std::endian::native == std::endian::little, "numbers are stored as they lie in memory");

struct DecodeError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <class T>
concept PlainBytes = (std::is_arithmetic_v<T> || std::is_enum_v<T>) && !std::is_same_v<T, bool>;

class Encoder {
 public:
  template <class T>
  void put(const T& item) {
    if constexpr (PlainBytes<T>) {
      append(&item, sizeof item);
    } else {
      std::apply([this](const auto&... member) { (this->put(member), ...); }, T::members(item));
    }
  }
  void put(bool flag) { put(static_cast<std::uint8_t>(flag)); }
  void put(const std::string& text) {
    put(std::uint64_t{text.size()});
    bytes_ += text;
  }
  template <class T>
  void put(const std::optional<T>& item) {
    put(item.has_value());
    if (item) put(*item);
  }
  template <class T>
  void put(const std::vector<T>& items) {
    put(std::uint64_t{items.size()});
    if constexpr (PlainBytes<T>) {
      append(items.data(), items.size() * sizeof(T));
    } else {
      for (const T& item : items) put(item);
    }
  }
  template <class K, class T>
  void put(const std::map<K, T>& items) {
    put(std::uint64_t{items.size()});
    for (const auto& [key, item] : items) {
      put(key);
      put(item);
    }
  }

  std::string take() { return std::move(bytes_); }

 private:
  void append(const void* data, std::size_t size) {
    if (size > 0) bytes_.append(static_cast<const char*>(data), size);
  }

  std::string bytes_;
};

class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : rest_(bytes) {}

  bool done() const { return rest_.empty(); }

  template <class T>
  T next() {
    T item = T();
    get(item);
    return item;
  }

  std::string_view take(std::uint64_t count, std::size_t size_of_each = 1) {
    if (count > rest_.size() / size_of_each) throw DecodeError("the data ends too soon");
    const std::string_view bytes = rest_.substr(0, count * size_of_each);
    rest_.remove_prefix(bytes.size());
    return bytes;
  }

 private:
  static constexpr int kMaxDepth = 32;

  template <class T>
  void get(T& item) {
    if constexpr (PlainBytes<T>) {
      take(sizeof item).copy(reinterpret_cast<char*>(&item), sizeof item);
    } else {
      if (++depth_ > kMaxDepth) throw DecodeError("the data is nested too deeply");
      std::apply([this](auto&... member) { (this->get(member), ...); }, T::members(item));
      --depth_;
    }
  }
  void get(bool& flag) { flag = next<std::uint8_t>() != 0; }
  void get(std::string& text) { text = take(next<std::uint64_t>()); }
  template <class T>
  void get(std::optional<T>& item) {
    if (next<bool>()) item = next<T>();
  }
  template <class T>
  void get(std::vector<T>& items) {
    const auto count = next<std::uint64_t>();
    if constexpr (PlainBytes<T>) {
      const std::string_view bytes = take(count, sizeof(T));
      items.resize(count);
      if (count > 0) std::memcpy(items.data(), bytes.data(), bytes.size());
    } else {
      // Not reserved: the count is only a claim until the bytes are there.
      for (std::uint64_t i = 0; i < count; ++i) items.push_back(next<T>());
    }
  }
  template <class K, class T>
  void get(std::map<K, T>& items) {
    for (auto count = next<std::uint64_t>(); count > 0; --count) get(items[next<K>()]);
  }

  std::string_view rest_;
  int depth_ = 0;
};

template <class... T>
std::string encode(const T&... items) {
  Encoder encoder;
  (encoder.put(items), ...);
  return encoder.take();
}

template <class T>
T decode(std::string_view bytes) {
  Decoder decoder(bytes);
  T item = decoder.next<T>();
  if (!decoder.done()) throw DecodeError("there are bytes after the end of the data");
  return item;
}

}  // namespace ridgeline
