// Reads zip, tar, 7z and rar archives entry by entry. It never writes a file. All failures are Unreadable.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "support/files.hpp"

struct archive;

namespace ridgeline {

struct ArchiveEntry {
  enum class Type : std::uint8_t { File, Folder, Link, Other };

  std::string path;  // with no "./" and no slash at the end
  Type type = Type::Other;
  std::uintmax_t size = 0;  // as claimed

  // Whether unpacking it would write outside the folder.
  bool leads_outside() const;
};

// For this thread. libarchive converts names to its character set, and gives none if it cannot.
void use_utf8_names();

class Archive {
 public:
  explicit Archive(const fs::path& file);
  // The bytes must outlive the object.
  Archive(std::string name, const std::string& bytes);

  std::optional<ArchiveEntry> next();

  // Of the current entry, or nothing if it is larger than the limit.
  std::optional<std::string> content(std::uintmax_t limit);

 private:
  void start();
  void check(std::int64_t status) const;

  std::string name_;
  std::unique_ptr<archive, int (*)(archive*)> reader_;
};

}  // namespace ridgeline
