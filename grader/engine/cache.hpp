// What was built or run before, filed under a hash of everything that went into it. So an entry can only be
// found again by the same files, and concurrent runs can only ever write the same thing under one name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "support/files.hpp"
#include "values/codec.hpp"

namespace ridgeline {

// RIDGELINE_CACHE, or ridgeline/ in the user's cache folder.
fs::path default_cache_folder();

// On this machine's own disk, where the user's home may be shared by a whole cluster.
fs::path local_cache_folder();

// What the build made ahead for the bundled assignments.
fs::path prebuilt_cache_folder();
bool is_prebuilt(const std::string& name);

class Cache {
 public:
  // RIDGELINE_CACHE_MB sets the bound.
  explicit Cache(const fs::path& folder);

  template <class T>
  T get_or_make(const std::string& name, const auto& make) {
    if (const std::optional<std::string> bytes = find(name)) {
      try {
        return decode<T>(*bytes);
      } catch (const DecodeError&) {  // NOLINT(bugprone-empty-catch)
        // Cut short by a power failure, so it is made again.
      }
    }
    T item = make();
    store(name, encode(item));
    return item;
  }

  const fs::path& folder() const { return entries_; }
  std::uintmax_t bound() const { return bound_; }
  std::uintmax_t size() const;

 private:
  std::optional<std::string> find(const std::string& name) const;
  void store(const std::string& name, const std::string& bytes);
  void drop_least_recently_used() const;

  fs::path entries_;
  std::uintmax_t bound_;
};

}  // namespace ridgeline
