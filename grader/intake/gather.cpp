#include "intake/gather.hpp"

#include <algorithm>
#include <set>

#include "intake/archive.hpp"
#include "intake/limits.hpp"
#include "intake/names.hpp"
#include "spec/source_names.hpp"
#include "support/errors.hpp"

namespace ridgeline {
namespace {

bool is_code_file(std::string_view path) { return is_code(original_name(base_name(path))); }

[[noreturn]] void too_large(std::string_view what, std::uintmax_t limit) {
  throw Unreadable(fmt::format("{} is larger than the limit of {} MB", what, limit / kMegabyte));
}

struct Packed {
  std::string path;
  fs::path file;  // or else its bytes
  std::string bytes;
};

class Gatherer {
 public:
  void add(const HandIn::Part& part) {
    if (fs::is_directory(part.path)) {
      add_folder(part.path, part.name.empty() ? "" : part.name + "/", 0);
    } else if (fs::is_regular_file(part.path)) {
      add_file(part.path, part.name);
    } else {
      throw Unreadable(fmt::format("{} is neither a file nor a folder", part.path.filename().string()));
    }
  }

  Files finish(const std::vector<std::string>& wanted) && {
    for (int depth = 0; !packed_.empty() && !has_all(wanted); ++depth) {
      if (depth == kMaxArchiveNesting) {
        throw Unreadable(fmt::format("archives are nested deeper than the limit of {}", kMaxArchiveNesting));
      }
      for (const Packed& packed : std::exchange(packed_, {})) open(packed);
    }
    return std::move(code_);
  }

 private:
  bool has_all(const std::vector<std::string>& wanted) const {
    std::set<std::string> names;
    for (const auto& [path, text] : code_) names.insert(original_name(base_name(path)));
    return std::ranges::all_of(wanted,
                               [&](const std::string& name) { return names.contains(original_name(name)); });
  }

  void count_entry() {
    if (++entries_ > kMaxEntries)
      throw Unreadable(fmt::format("it holds more than the limit of {} files", kMaxEntries));
  }

  void add_code(const std::string& path, std::string text) {
    code_bytes_ += text.size();
    if (code_bytes_ > kMaxCodeBytes) too_large("all its code together", kMaxCodeBytes);
    code_[path] = std::move(text);
    if (code_.size() > kMaxCodeFiles) {
      throw Unreadable(fmt::format("it holds more than the limit of {} C++ files", kMaxCodeFiles));
    }
  }

  void add_file(const fs::path& file, const std::string& path) {
    if (is_archive(path)) packed_.push_back({path, file, {}});
    if (!is_code_file(path)) return;
    if (fs::file_size(file) > kMaxCodeFileBytes) too_large(path, kMaxCodeFileBytes);
    add_code(path, read_file(file));
  }

  void add_folder(const fs::path& folder, const std::string& prefix, int depth) {
    if (depth > kMaxFolderNesting) {
      throw Unreadable(fmt::format("folders are nested deeper than the limit of {}", kMaxFolderNesting));
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      count_entry();
      const std::string path = prefix + entry.path().filename().string();
      const fs::file_type type = entry.symlink_status().type();
      if (is_ignored(path)) continue;
      if (type == fs::file_type::directory) {
        if (!is_ignored(path + "/")) add_folder(entry.path(), path + "/", depth + 1);
      } else if (type == fs::file_type::regular) {
        add_file(entry.path(), path);
      } else if (is_worth_keeping(path)) {
        throw Unreadable(fmt::format("{} is a link or a special file. Hand in the file itself.", path));
      }
    }
  }

  void open(const Packed& packed) {
    if (!packed.file.empty() && fs::file_size(packed.file) > kMaxArchiveBytes)
      too_large(packed.path, kMaxArchiveBytes);
    Archive archive = packed.file.empty() ? Archive(packed.path, packed.bytes) : Archive(packed.file);
    while (const std::optional<ArchiveEntry> entry = archive.next()) {
      count_entry();
      unpacked_bytes_ += std::min(entry->size, 2 * kMaxUnpackedBytes);
      if (unpacked_bytes_ > kMaxUnpackedBytes) too_large(packed.path + ", unpacked,", kMaxUnpackedBytes);
      const std::string path = packed.path + "/" + entry->path;
      if (entry->leads_outside()) {
        throw Unreadable(fmt::format("{} holds a path that leads out of it: {}", packed.path, entry->path));
      }
      if (is_ignored(entry->path)) continue;
      if (entry->type == ArchiveEntry::Type::Link) {
        throw Unreadable(fmt::format("{} is a link. Hand in the file itself.", path));
      }
      if (entry->type == ArchiveEntry::Type::File) add_entry(archive, path);
    }
  }

  void add_entry(Archive& archive, const std::string& path) {
    if (is_archive(path)) {
      std::optional<std::string> bytes = archive.content(kMaxArchiveBytes - packed_bytes_);
      if (!bytes) too_large(path + ", with the other archives inside,", kMaxArchiveBytes);
      packed_bytes_ += bytes->size();
      packed_.push_back({path, {}, std::move(*bytes)});
    } else if (is_code_file(path)) {
      std::optional<std::string> text = archive.content(kMaxCodeFileBytes);
      if (!text) too_large(path, kMaxCodeFileBytes);
      add_code(path, std::move(*text));
    }
  }

  Files code_;
  std::vector<Packed> packed_;
  std::size_t entries_ = 0;
  std::uintmax_t code_bytes_ = 0;
  std::uintmax_t packed_bytes_ = 0;
  std::uintmax_t unpacked_bytes_ = 0;
};

}  // namespace

bool is_worth_keeping(std::string_view path) { return is_archive(path) || is_code_file(path); }

Files gather_code(const HandIn& hand_in, const std::vector<std::string>& wanted) {
  if (!hand_in.problem.empty()) throw Unreadable(hand_in.problem);
  try {
    Gatherer gatherer;
    for (const HandIn::Part& part : hand_in.parts) gatherer.add(part);
    return std::move(gatherer).finish(wanted);
  } catch (const fs::filesystem_error& error) {
    throw Unreadable(
        fmt::format("cannot read {}: {}", error.path1().filename().string(), error.code().message()));
  } catch (const GraderError& error) {
    throw Unreadable(error.what());
  }
}

}  // namespace ridgeline
