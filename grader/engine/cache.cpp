#include "engine/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <chrono>
#include <vector>

#include "support/environment.hpp"
#include "support/errors.hpp"
#include "support/home.hpp"

namespace ridgeline {
namespace {

constexpr std::uint32_t kDefaultBoundMb = 2048;
constexpr std::uintmax_t kSweepsPerBound = 16;

fs::path prebuilt_entry(const std::string& name) { return prebuilt_cache_folder() / "entries" / name; }

struct Entry {
  fs::file_time_type used;
  std::uintmax_t size;
  fs::path path;
};

// Another run may be removing them meanwhile.
std::vector<Entry> list_entries(const fs::path& folder) {
  std::vector<Entry> entries;
  std::error_code gone;
  for (const fs::directory_entry& file : fs::directory_iterator(folder, gone)) {
    Entry entry{file.last_write_time(gone), file.file_size(gone), file.path()};
    if (!gone) entries.push_back(std::move(entry));
  }
  return entries;
}

}  // namespace

fs::path default_cache_folder() {
  if (const std::string chosen = environment("RIDGELINE_CACHE"); !chosen.empty()) return fs::absolute(chosen);
  if (const fs::path caches = environment("XDG_CACHE_HOME"); caches.is_absolute())
    return caches / "ridgeline";
  if (const fs::path user = environment("HOME"); user.is_absolute()) return user / ".cache/ridgeline";
  return local_cache_folder();
}

fs::path local_cache_folder() {
  // Anyone can guess this name and take it first.
  fs::path folder = fs::temp_directory_path() / fmt::format("ridgeline-{}", geteuid());
  make_private_folder(folder);
  struct stat facts{};
  if (lstat(folder.c_str(), &facts) == 0 && facts.st_uid == geteuid()) return folder;
  throw GraderError(
      fmt::format("{} belongs to another user. Set TMPDIR to a folder of your own.", folder.string()));
}

fs::path prebuilt_cache_folder() { return course_folder() / "built"; }

bool is_prebuilt(const std::string& name) { return access(prebuilt_entry(name).c_str(), R_OK) == 0; }

Cache::Cache(const fs::path& folder)
    : entries_(folder / "entries"),
      bound_(megabytes_in_environment("RIDGELINE_CACHE_MB").value_or(kDefaultBoundMb) * kMegabyte) {
  try {
    make_private_folder(folder);
    make_private_folder(entries_);
    struct stat facts{};
    if (stat(entries_.c_str(), &facts) != 0 || facts.st_uid != geteuid()) {
      throw GraderError(fmt::format("{} belongs to another user", entries_.string()));
    }
  } catch (const GraderError& error) {
    throw GraderError(fmt::format("{}. Set RIDGELINE_CACHE to a folder of your own.", error.what()));
  }
}

std::uintmax_t Cache::size() const {
  std::uintmax_t total = 0;
  for (const Entry& entry : list_entries(entries_)) total += entry.size;
  return total;
}

std::optional<std::string> Cache::find(const std::string& name) const {
  if (std::optional<std::string> bytes = read_file_if_present(entries_ / name)) {
    utimensat(AT_FDCWD, (entries_ / name).c_str(), nullptr, 0);
    return bytes;
  }
  return is_prebuilt(name) ? read_file_if_present(prebuilt_entry(name)) : std::nullopt;
}

void Cache::store(const std::string& name, const std::string& bytes) {
  const std::uintmax_t between_sweeps = bound_ / kSweepsPerBound;
  if (bytes.size() > between_sweeps) return;
  write_file(entries_ / name, bytes, kOwnerOnly);

  // One byte for each kilobyte stored. Appending is atomic, so this counts across runs without a lock.
  const fs::path tally = entries_.parent_path() / "stored-since-sweep";
  const Descriptor file(open(tally.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (!file || !write_all(file.get(), std::string((bytes.size() / 1024) + 1, '.'))) return;
  const auto kilobytes = static_cast<std::uintmax_t>(lseek(file.get(), 0, SEEK_END));
  if (kilobytes * 1024 >= between_sweeps && ftruncate(file.get(), 0) == 0) drop_least_recently_used();
}

// Leaves room for what can be stored before the next sweep.
void Cache::drop_least_recently_used() const {
  std::vector<Entry> entries = list_entries(entries_);
  std::ranges::sort(entries, std::greater{}, &Entry::used);
  std::uintmax_t kept = 0;
  for (const Entry& entry : entries) {
    // A hidden file is one that another run is still writing, unless that run was killed long ago.
    const bool recent = fs::file_time_type::clock::now() - entry.used < std::chrono::hours(1);
    if (recent && entry.path.filename().string().starts_with('.')) continue;
    kept += entry.size;
    std::error_code gone;
    if (kept > bound_ - (2 * bound_ / kSweepsPerBound)) fs::remove(entry.path, gone);
  }
}

}  // namespace ridgeline
