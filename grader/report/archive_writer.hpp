// Builds an archive in memory.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "support/files.hpp"

struct archive;

namespace ridgeline {

enum class ArchiveFormat : std::uint8_t { Zip, Tar };

class ArchiveWriter {
 public:
  explicit ArchiveWriter(ArchiveFormat format);
  ArchiveWriter(const ArchiveWriter&) = delete;
  ArchiveWriter& operator=(const ArchiveWriter&) = delete;
  ~ArchiveWriter() = default;

  // The path is UTF-8.
  void add(const std::string& path, const std::string& content);

  std::string finish() &&;

 private:
  void check(long status) const;

  std::string bytes_;
  std::unique_ptr<archive, int (*)(archive*)> writer_;
};

std::string archive_of(ArchiveFormat format, const Files& files);

}  // namespace ridgeline
