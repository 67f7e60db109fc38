// Builds a zip archive in memory.
#pragma once

#include <memory>
#include <string>

struct archive;

namespace ridgeline {

class ZipWriter {
 public:
  ZipWriter();
  ZipWriter(const ZipWriter&) = delete;
  ZipWriter& operator=(const ZipWriter&) = delete;
  ~ZipWriter() = default;

  // The path is UTF-8.
  void add(const std::string& path, const std::string& content);

  std::string finish() &&;

 private:
  void check(long status) const;

  std::string bytes_;
  std::unique_ptr<archive, int (*)(archive*)> writer_;
};

}  // namespace ridgeline
