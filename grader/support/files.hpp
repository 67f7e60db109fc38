// Whole files. All failures are GraderErrors.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "support/descriptor.hpp"

namespace ridgeline {

namespace fs = std::filesystem;

inline constexpr std::uintmax_t kMegabyte = 1U << 20U;

// Relative path → content.
using Files = std::map<std::string, std::string>;

std::string read_file(const fs::path& path);

// Nothing if there is no such file.
std::optional<std::string> read_file_if_present(const fs::path& path);

inline constexpr fs::perms kReadableByAll{0644};
inline constexpr fs::perms kOwnerOnly{0600};

// Of a file that Ridgeline hands out: a script can be run.
inline fs::perms permissions_for(std::string_view content) {
  return content.starts_with("#!") ? fs::perms{0755} : kReadableByAll;
}

// The file is replaced whole or not at all, however the process ends.
void write_file(const fs::path& path, std::string_view content, fs::perms permissions = kReadableByAll);

// Removes what a killed write_file left in the folder.
void remove_unfinished_files(const fs::path& folder);

// Whether there is nothing at this path, or an empty folder.
bool is_vacant(const fs::path& path);

// With its parents. If it is new, only its owner can enter it.
void make_private_folder(const fs::path& folder);

// Every regular file below the folder, by its relative path.
Files files_in(const fs::path& folder);

// With the folders that they need.
void write_files(const fs::path& folder, const Files& files);

enum class Access : std::uint8_t { Alone, Shared };

// A lock that lasts as long as the descriptor, or an empty descriptor if another process is in the way.
Descriptor try_lock(const fs::path& path, Access access = Access::Alone);
Descriptor wait_for_lock(const fs::path& path);

// A new folder with a name that cannot be guessed, removed with the object.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const fs::path& parent);
  TemporaryFolder(TemporaryFolder&& other) noexcept : path_(std::exchange(other.path_, {})) {}
  TemporaryFolder& operator=(TemporaryFolder&&) = delete;
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace ridgeline
