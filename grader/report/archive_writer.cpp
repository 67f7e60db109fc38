#include "report/archive_writer.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <ctime>

#include "intake/archive.hpp"
#include "support/errors.hpp"

namespace ridgeline {
namespace {

la_ssize_t append(archive* /*writer*/, void* bytes, const void* data, std::size_t size) {
  static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), size);
  return static_cast<la_ssize_t>(size);
}

}  // namespace

ArchiveWriter::ArchiveWriter(ArchiveFormat format) : writer_(archive_write_new(), archive_write_free) {
  use_utf8_names();
  if (format == ArchiveFormat::Zip) {
    check(archive_write_set_format_zip(writer_.get()));
    check(archive_write_set_options(writer_.get(), "zip:compression-level=1"));
  } else {
    check(archive_write_set_format_ustar(writer_.get()));
  }
  check(archive_write_set_bytes_in_last_block(writer_.get(), 1));
  check(archive_write_open(writer_.get(), &bytes_, nullptr, append, nullptr));
}

void ArchiveWriter::check(long status) const {
  if (status >= ARCHIVE_OK || status == ARCHIVE_WARN) return;
  const char* cause = archive_error_string(writer_.get());
  throw GraderError(fmt::format("cannot make the archive: {}", cause == nullptr ? "no cause given" : cause));
}

void ArchiveWriter::add(const std::string& path, const std::string& content) {
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                       archive_entry_free);
  archive_entry_set_pathname(entry.get(), path.c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | static_cast<mode_t>(permissions_for(content)));
  archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
  archive_entry_set_size(entry.get(), std::ssize(content));
  check(archive_write_header(writer_.get(), entry.get()));
  check(archive_write_data(writer_.get(), content.data(), content.size()));
}

std::string ArchiveWriter::finish() && {
  check(archive_write_close(writer_.get()));
  return std::move(bytes_);
}

std::string archive_of(ArchiveFormat format, const Files& files) {
  ArchiveWriter writer(format);
  for (const auto& [path, content] : files) writer.add(path, content);
  return std::move(writer).finish();
}

}  // namespace ridgeline
