#include "support/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdlib>

#include "support/errors.hpp"

namespace ridgeline {
namespace {

constexpr std::string_view kUnfinished = ".unfinished-";

Descriptor lock(const fs::path& path, int operation) {
  Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (!file) throw_system_error("cannot write " + path.string());
  if (flock(file.get(), operation) == 0) return file;
  if (errno != EWOULDBLOCK) throw_system_error("cannot lock " + path.string());
  return Descriptor();
}

}  // namespace

std::optional<std::string> read_file_if_present(const fs::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!file && (errno == ENOENT || errno == ENOTDIR)) return std::nullopt;
  struct stat facts{};
  if (!file || fstat(file.get(), &facts) != 0) throw_system_error("cannot read " + path.string());
  std::string content(facts.st_size, '\0');
  for (std::size_t done = 0; done < content.size();) {
    const ssize_t count = read(file.get(), content.data() + done, content.size() - done);
    if (count < 0 && errno != EINTR) throw_system_error("cannot read " + path.string());
    if (count == 0) content.resize(done);
    if (count > 0) done += count;
  }
  return content;
}

std::string read_file(const fs::path& path) {
  std::optional<std::string> content = read_file_if_present(path);
  if (!content) throw GraderError(fmt::format("cannot read {}: there is no such file", path.string()));
  return std::move(*content);
}

void write_file(const fs::path& path, std::string_view content, fs::perms permissions) {
  std::string unfinished = (path.parent_path() / kUnfinished).string() + "XXXXXX";
  const Descriptor file(mkostemp(unfinished.data(), O_CLOEXEC));
  if (!file) throw_system_error("cannot write " + path.string());
  if (!write_all(file.get(), content) || fchmod(file.get(), static_cast<mode_t>(permissions)) != 0 ||
      rename(unfinished.c_str(), path.c_str()) != 0) {
    const int cause = errno;
    unlink(unfinished.c_str());
    errno = cause;
    throw_system_error("cannot write " + path.string());
  }
}

void remove_unfinished_files(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().filename().string().starts_with(kUnfinished)) fs::remove(entry.path());
  }
}

bool is_vacant(const fs::path& path) {
  std::error_code absent;
  return !path.empty() && (!fs::exists(path, absent) || (fs::is_directory(path) && fs::is_empty(path)));
}

void make_private_folder(const fs::path& folder) {
  const fs::path full = fs::absolute(folder / "").lexically_normal().parent_path();
  std::error_code ignored;  // mkdir reports the cause
  fs::create_directories(full.parent_path(), ignored);
  if (mkdir(full.c_str(), S_IRWXU) != 0 && (errno != EEXIST || !fs::is_directory(full))) {
    throw_system_error("cannot make the folder " + folder.string());
  }
}

Files files_in(const fs::path& folder) {
  Files files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files[entry.path().lexically_relative(folder)] = read_file(entry);
  }
  return files;
}

void write_files(const fs::path& folder, const Files& files) {
  for (const auto& [name, content] : files) {
    fs::create_directories((folder / name).parent_path());
    write_file(folder / name, content, permissions_for(content));
  }
}

Descriptor try_lock(const fs::path& path, Access access) {
  return lock(path, (access == Access::Alone ? LOCK_EX : LOCK_SH) | LOCK_NB);
}

Descriptor wait_for_lock(const fs::path& path) { return lock(path, LOCK_EX); }

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  std::string name = (parent / "XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw_system_error("cannot make a folder in " + parent.string());
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  if (!path_.empty()) fs::remove_all(path_, ignored);
}

}  // namespace ridgeline
