#include "intake/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <clocale>

#include "intake/limits.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

ArchiveEntry::Type type_of(archive_entry* entry) {
  if (archive_entry_hardlink(entry) != nullptr || archive_entry_filetype(entry) == AE_IFLNK)
    return ArchiveEntry::Type::Link;
  if (archive_entry_filetype(entry) == AE_IFDIR) return ArchiveEntry::Type::Folder;
  return archive_entry_filetype(entry) == AE_IFREG ? ArchiveEntry::Type::File : ArchiveEntry::Type::Other;
}

}  // namespace

void use_utf8_names() {
  static const locale_t kUtf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  if (kUtf8 != nullptr) uselocale(kUtf8);
}

bool ArchiveEntry::leads_outside() const {
  return path.starts_with('/') || path.substr(std::min<std::size_t>(path.size(), 1)).starts_with(":/") ||
         std::ranges::count(split(path, '/'), "..") > 0;
}

Archive::Archive(const fs::path& file)
    : name_(file.filename()), reader_(archive_read_new(), archive_read_free) {
  start();
  check(archive_read_open_filename(reader_.get(), file.c_str(), std::size_t{1} << 16U));
}

Archive::Archive(std::string name, const std::string& bytes)
    : name_(std::move(name)), reader_(archive_read_new(), archive_read_free) {
  start();
  check(archive_read_open_memory(reader_.get(), bytes.data(), bytes.size()));
}

// Not every format and filter: some of libarchive's start other programs, or read files that an entry names.
void Archive::start() {
  use_utf8_names();
  for (const auto support :
       {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
        archive_read_support_filter_zstd, archive_read_support_format_tar,
        archive_read_support_format_zip_seekable, archive_read_support_format_7zip,
        archive_read_support_format_rar, archive_read_support_format_rar5}) {
    support(reader_.get());
  }
}

void Archive::check(std::int64_t status) const {
  if (status >= 0) return;
  const char* cause = archive_error_string(reader_.get());
  throw Unreadable(fmt::format("{} is damaged, locked with a password, or no archive ({})", name_,
                               cause == nullptr ? "no cause given" : cause));
}

std::optional<ArchiveEntry> Archive::next() {
  archive_entry* entry = nullptr;
  const int status = archive_read_next_header(reader_.get(), &entry);
  if (status == ARCHIVE_EOF) return std::nullopt;
  if (status != ARCHIVE_WARN) check(status);  // a warning is about a name's encoding
  const char* name = archive_entry_pathname(entry);
  if (name == nullptr) throw Unreadable(fmt::format("{} holds a file whose name cannot be decoded", name_));
  std::string path = name;
  std::ranges::replace(path, '\\', '/');
  while (path.starts_with("./")) path.erase(0, 2);
  if (path.size() > 1 && path.ends_with('/')) path.pop_back();
  return ArchiveEntry{path, type_of(entry),
                      static_cast<std::uintmax_t>(std::max<std::int64_t>(archive_entry_size(entry), 0))};
}

std::optional<std::string> Archive::content(std::uintmax_t limit) {
  std::string bytes;
  std::array<char, 1U << 16U> block{};
  while (const la_ssize_t count = archive_read_data(reader_.get(), block.data(), block.size())) {
    check(count);
    if (bytes.size() + count > limit) return std::nullopt;
    bytes.append(block.data(), count);
  }
  return bytes;
}

}  // namespace ridgeline
