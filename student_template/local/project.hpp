// The student's repository and its build folder.
#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "handout/briefing.hpp"
#include "local/linking.hpp"
#include "local/protocol.hpp"

namespace ridgeline {

struct Project {
  fs::path root;
  fs::path build;
  Briefing briefing;
};

Project open_project(const char* program);

// A file of src/, as it was when a runner was linked.
struct BuiltFile {
  std::string path;  // below src/
  std::string text;
  std::string errors;  // what the compiler said, if it failed
  Symbols symbols;

  std::string name() const { return path.substr(path.rfind('/') + 1); }
  static auto members(auto& self) { return std::tie(self.path, self.text, self.errors, self.symbols); }
};

struct Build {
  std::string runner;            // "runner", or "partial_runner" if some file does not compile
  std::vector<BuiltFile> files;  // the assignment's own first
};

// The build's step before linking. Writes the runner's objects, whose names end in `extension`, and the
// calls.
void prepare(const Project& project, const std::string& runner, const std::string& extension);

// Throws if there is no such runner, or if the student's files have changed since.
Build read_build(const Project& project, const std::string& runner);

fs::path runner_program(const Project& project, const std::string& runner);

void write_bytes(const fs::path& path, const std::string& bytes);

}  // namespace ridgeline
