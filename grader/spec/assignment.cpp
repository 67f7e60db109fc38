#include "spec/assignment.hpp"

#include <algorithm>

#include "spec/checks.hpp"
#include "spec/mistakes.hpp"
#include "spec/source_names.hpp"
#include "spec/yaml.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/home.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

constexpr int kFormat = 1;

fs::path bundled_folder(const std::string& name) { return course_folder() / "assignments" / name; }

bool has_spec(const fs::path& folder) {
  std::error_code closed;
  return fs::is_regular_file(folder / kSpecFile, closed);
}

fs::path locate(const std::string& name_or_folder) {
  fs::path path = name_or_folder;
  if (has_spec(path)) return path;
  if (path.filename() == kSpecFile && fs::exists(path))
    return path.has_parent_path() ? path.parent_path() : ".";
  if (!path.empty() && !path.has_parent_path() && has_spec(bundled_folder(path)))
    return fs::canonical(bundled_folder(path));
  if (fs::is_directory(path))
    throw InputError(
        fmt::format("{} has no {}. ASSIGNMENT is a bundled one's name or an assignment's own folder, not a "
                    "handout or the submissions.",
                    name_or_folder, kSpecFile));
  const std::vector<std::string> bundled = bundled_assignments();
  throw InputError(
      fmt::format("'{}' is neither a folder nor a bundled assignment. {}", name_or_folder,
                  bundled.empty() ? why_none_is_bundled() : suggestion(name_or_folder, bundled)));
}

Files code_in(const fs::path& folder) {
  Files files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    if (entry.is_regular_file() && is_code(name)) files[name] = read_file(entry.path());
  }
  return files;
}

class Loader {
 public:
  explicit Loader(const fs::path& folder)
      : text_(read_file(folder / kSpecFile)), root_(Setting::parse(folder / kSpecFile, text_)) {
    assignment_.folder = folder;
  }

  Assignment load() && {
    root_.allow_keys({"format", "name", "title", "header", "handout", "cases", "starter", "reference",
                      "shared", "data", "mistakes", "harmless", "limits", "files", "checks", "plots",
                      "late"});
    read_identity();
    const fs::path header = file_at(root_.at("header"));
    assignment_.header = parse_header(header, read_file(header), header.stem().string());
    read_checks(root_, assignment_);
    assignment_.plots = read_plots(root_, assignment_.checks);
    assignment_.late = read_late_policy(root_);
    read_sources();
    read_data();
    MistakeReader mistakes(assignment_);
    for (const Setting& source : root_.items_at("mistakes")) read_mistakes_from(source, mistakes);
    mistakes.finish();
    for (const Setting& entry : root_.entries_at("harmless"))
      assignment_.harmless[entry.key()] = entry.place();

    const auto styles =
        collect(assignment_.styles, [](const auto& style) { return hash_files(style.second); });
    assignment_.hash = hash_of(text_, assignment_.header.text, hash_files(assignment_.cases),
                               hash_files(assignment_.reference), styles);
    if (!assignment_.data.empty()) assignment_.hash = hash_of(assignment_.hash, assignment_.data);
    return std::move(assignment_);
  }

 private:
  // A copy of a bundled assignment's folder finds in the original what it lacks itself.
  fs::path path_at(const Setting& setting, fs::file_type type, const char* noun) {
    for (const fs::path& base : {assignment_.folder, bundled_folder(assignment_.name)}) {
      std::error_code absent;
      const fs::path path = base / setting.text();
      if (fs::status(path, absent).type() != type) continue;
      assignment_.ingredients.push_back({setting.key(), setting.text(), path});
      return path;
    }
    setting.fail(fmt::format("'{}' is '{}', but there is no such {}. Give its path from the folder of {}.",
                             setting.key(), setting.text(), noun, kSpecFile));
  }
  fs::path file_at(const Setting& setting) { return path_at(setting, fs::file_type::regular, "file"); }
  fs::path folder_at(const Setting& setting) { return path_at(setting, fs::file_type::directory, "folder"); }

  void read_identity() {
    const Setting format = root_.at("format");
    if (format.text() != std::to_string(kFormat)) {
      format.fail(fmt::format(
          "'format' is '{}', but this Ridgeline reads format {}. Correct it, or upgrade Ridgeline.",
          format.text(), kFormat));
    }
    assignment_.name = plain_name(root_.at("name"));
    const std::optional<Setting> title = root_.find("title");
    assignment_.title = title ? title->prose() : assignment_.name;
    assignment_.handout = read_file(file_at(root_.at("handout")));
  }

  Files solution_at(const Setting& setting, const fs::path& folder,
                    const char* otherwise = "or take it out of 'files'") const {
    Files files = code_in(folder);
    for (const std::string& file : assignment_.files) {
      if (files.contains(file)) continue;
      setting.fail(fmt::format("{} has no {}. Add it, {}.", folder.string(), file, otherwise));
    }
    return files;
  }

  void add_secret(const fs::path& path, Files& files) {
    files[path.filename().string()] = read_file(path);
    assignment_.secrets.push_back(path);
  }

  void read_sources() {
    add_secret(file_at(root_.at("cases")), assignment_.cases);
    assignment_.starter = solution_at(root_.at("starter"), folder_at(root_.at("starter")));
    const Setting reference = root_.at("reference");
    const fs::path folder = folder_at(reference);
    assignment_.secrets.push_back(folder);
    assignment_.reference = solution_at(reference, folder);
    for (const auto& [name, text] : assignment_.reference) assignment_.reference_paths[name] = folder / name;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      const std::string name = entry.path().filename().string();
      if (entry.is_directory() && !name.starts_with('.') && !code_in(entry).empty())
        assignment_.styles[name] = solution_at(
            reference, entry, "or move the folder, since each one in the reference is an accepted style");
    }
    for (const Setting& shared : root_.items_at("shared")) {
      const fs::path path = file_at(shared);
      add_secret(path, assignment_.reference);
      assignment_.reference_paths[path.filename()] = path;
    }
    // As in an edit of several lines, however its own file ends them.
    for (auto& [name, text] : assignment_.reference) replace_all(text, "\r\n", "\n");
  }

  void read_data() {
    for (const Setting& entry : root_.entries_at("data")) {
      entry.allow_keys({"file", "columns", "decimal_mark"});
      const std::vector<std::string> columns = collect(entry.at("columns").items(), &Setting::text);
      if (columns.empty())
        entry.at("columns").fail("'columns' is empty. List the titles of those that the cases use.");
      std::optional<char> decimal_mark;
      if (const auto mark = entry.find("decimal_mark"))
        decimal_mark = mark->one_of({"point", "comma"}) == 0 ? '.' : ',';
      assignment_.secrets.push_back(file_at(entry.at("file")));
      assignment_.data.push_back(
          read_data_set(entry.key(), assignment_.secrets.back(), columns, decimal_mark));
    }
  }

  void read_mistakes_from(const Setting& source, MistakeReader& mistakes) {
    if (source.is_map()) source.allow_keys({"file", "for"});
    const fs::path path = file_at(source.is_map() ? source.at("file") : source);
    assignment_.secrets.push_back(path);
    const std::string text = read_file(path);
    text_ += text;
    if (!source.is_map()) return mistakes.read(Setting::parse(path, text));
    for (const Setting& function : source.at("for").items()) {
      std::string filled = text;
      replace_all(filled, "$function", function.text());
      mistakes.read(Setting::parse(path, filled));
    }
  }

  std::string text_;  // of every YAML file
  Setting root_;
  Assignment assignment_;
};

}  // namespace

std::vector<std::string> bundled_assignments() {
  std::vector<std::string> names;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(bundled_folder(""), absent)) {
    if (has_spec(entry)) names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

std::string why_none_is_bundled() {
  if (!fs::exists(course_folder())) return "None is installed: they come with ridgeline-course.";
  return fmt::format(
      "The bundled ones are for staff, and {} is closed to you. A student runs 'ridgeline check' in the "
      "handout.",
      course_folder().string());
}

Assignment load_assignment(const std::string& name_or_folder) {
  return Loader(locate(name_or_folder)).load();
}

Files sources_of(const Assignment& assignment, std::vector<Edit> edits) {
  std::ranges::sort(edits, std::greater{}, &Edit::offset);
  Files files = assignment.reference;
  for (const Edit& edit : edits) files.at(edit.file).replace(edit.offset, edit.from.size(), edit.to);
  return files;
}

}  // namespace ridgeline
