#include "harness/archives.hpp"

#include <archive.h>
#include <archive_entry.h>

namespace ridgeline::testing {
namespace {

std::string write_archive(archive* writer, const Files& files, const Files& links) {
  std::string bytes;
  const auto append = [](archive*, void* out, const void* data, std::size_t size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_set_bytes_in_last_block(writer, 1);
  archive_write_open(writer, &bytes, nullptr, append, nullptr);
  for (const Files* group : {&files, &links}) {
    for (const auto& [path, content] : *group) {
      archive_entry* entry = archive_entry_new();
      archive_entry_set_pathname(entry, path.c_str());
      archive_entry_set_mode(entry, (group == &links ? AE_IFLNK : AE_IFREG) | 0644);
      archive_entry_set_size(entry, group == &links ? 0 : std::ssize(content));
      if (group == &links) archive_entry_set_symlink(entry, content.c_str());
      archive_write_header(writer, entry);
      if (group == &files) archive_write_data(writer, content.data(), content.size());
      archive_entry_free(entry);
    }
  }
  archive_write_free(writer);
  return bytes;
}

}  // namespace

std::string zip_of(const Files& files, const Files& links) {
  archive* writer = archive_write_new();
  archive_write_set_format_zip(writer);
  return write_archive(writer, files, links);
}

std::string tar_gz_of(const Files& files, const Files& links) {
  archive* writer = archive_write_new();
  archive_write_set_format_gnutar(writer);
  archive_write_add_filter_gzip(writer);
  return write_archive(writer, files, links);
}

Files under(const std::string& folder, const Files& files) {
  Files moved;
  for (const auto& [path, content] : files) moved[fs::path(folder) / path] = content;
  return moved;
}

}  // namespace ridgeline::testing
