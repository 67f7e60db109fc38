#include "local/project.hpp"

#include <algorithm>
#include <stdexcept>

#include "values/codec.hpp"

namespace ridgeline {
namespace {

// CMake writes paths in UTF-8, which Windows would not assume.
fs::path utf8_path(const std::string& text) { return std::u8string(text.begin(), text.end()); }

// A line of student_files.txt.
struct Listed {
  std::string target;
  std::string path;
  std::string object;
};

// The assignment's own files, then the student's others, then the stand-ins.
std::vector<Listed> listed_files(const Project& project) {
  std::ifstream lines(project.build / "student_files.txt");
  std::vector<Listed> files;
  for (Listed file; std::getline(lines, file.target, '\t') && std::getline(lines, file.path, '\t') &&
                    std::getline(lines, file.object);) {
    files.push_back(file);
  }
  const std::vector<SourceFile>& own = project.briefing.starter;
  const auto rank = [&](const Listed& file) {
    const std::string name = file.path.substr(file.path.rfind('/') + 1);
    return std::pair(file.path.empty(), std::ranges::find(own, name, &SourceFile::name) - own.begin());
  };
  std::ranges::stable_sort(files, {}, rank);
  return files;
}

ObjectFile read_object(const std::string& path) {
  try {
    return ObjectFile(read_bytes(utf8_path(path)));
  } catch (const std::exception& error) {
    throw std::runtime_error("cannot read " + path + ": " + error.what() +
                             ". Build for one processor, without link-time optimisation.");
  }
}

fs::path record_of(const Project& project, const std::string& runner) {
  return project.build / "linked" / runner / "files";
}

void write_calls(const Project& project) {
  fs::remove_all(project.build / "calls");
  for (const KeyedCheck& keyed : project.briefing.key.checks) {
    Calls calls{keyed.check.function.name, keyed.check.limits, {}};
    for (const Case& one : keyed.cases) calls.arguments.push_back(one.arguments);
    if (!keyed.cases.empty()) write_bytes(project.build / "calls" / keyed.check.id, encode(calls));
  }
}

}  // namespace

void write_bytes(const fs::path& path, const std::string& bytes) {
  fs::create_directories(path.parent_path());
  if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush))
    throw std::runtime_error("cannot write " + path.string());
}

Project open_project(const char* program) try {
  const fs::path build = build_folder_of(program);
  const fs::path root = utf8_path(read_bytes(build / "project_folder.txt"));
  return {root, build, briefing_from_text(read_bytes(root / kBriefingFile))};
} catch (const DecodeError& error) {
  throw std::runtime_error(std::string("cannot read ") + kBriefingFile + ": " + error.what() +
                           ". Restore it from the course's repository.");
}

void prepare(const Project& project, const std::string& runner, const std::string& extension) {
  const std::vector<Listed> listed = listed_files(project);
  if (listed.empty()) throw std::runtime_error("the build folder is incomplete. Delete it and start again.");
  std::vector<BuiltFile> files;
  std::vector<std::size_t> compiled;
  std::vector<std::size_t> broken;
  for (const Listed& file : listed) {
    const std::string errors =
        runner == "runner" ? "" : read_bytes(project.build / "errors" / (file.target + ".log"));
    if (!file.target.empty()) (errors.empty() ? compiled : broken).push_back(files.size());
    files.push_back({file.path, "", errors, {}});
    if (!file.path.empty()) files.back().text = read_bytes(project.root / "src" / utf8_path(file.path));
  }
  // The linker expects an object for a broken file too. It gets more stand-ins, which are all renamed.
  std::vector<std::size_t> order = compiled;
  order.insert(order.end(), broken.begin(), broken.end());
  std::vector<ObjectFile> objects;
  objects.reserve(order.size());
  for (const std::size_t i : order)
    objects.push_back(read_object(files[i].errors.empty() ? listed[i].object : listed.back().object));
  const std::vector<Symbols> symbols = make_linkable(objects);
  for (std::size_t k = 0; k < order.size(); ++k) {
    if (k < compiled.size()) files[order[k]].symbols = symbols[k];
    write_bytes(project.build / "linked" / runner / (listed[order[k]].target + extension),
                objects[k].bytes());
  }
  files.pop_back();
  write_bytes(record_of(project, runner), encode(files));
  write_calls(project);
  fs::remove_all(project.build / "runs");
  fs::remove(runner_program(project, runner));  // so that a link that fails leaves no old one to be run
}

fs::path runner_program(const Project& project, const std::string& runner) {
#ifdef _WIN32
  return project.build / "bin" / (runner + ".exe");
#else
  return project.build / "bin" / runner;
#endif
}

Build read_build(const Project& project, const std::string& runner) {
  const std::string advice = " Build it first, or run: cmake -P check.cmake";
  if (!fs::exists(runner_program(project, runner)))
    throw std::runtime_error("Your code is not built." + advice);
  Build build{runner, decode<std::vector<BuiltFile>>(read_bytes(record_of(project, runner)))};
  for (const BuiltFile& file : build.files) {
    if (file.text != read_bytes(project.root / "src" / utf8_path(file.path)))
      throw std::runtime_error("src/" + file.path + " has changed since it was last built." + advice);
  }
  return build;
}

}  // namespace ridgeline
