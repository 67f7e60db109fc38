// A temporary folder to write files in and run real programs from.
#pragma once

#include <sys/types.h>

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace ridgeline::testing {

using Words = std::vector<std::string>;

const fs::path& source_root();
fs::path ridgeline_program();

struct Finished {
  int status = -1;  // the exit status, or 128 + the signal
  std::string out;
  std::string err;
};

// A child process, in a process group of its own.
struct Started {
  pid_t id;
  fs::path out;
  fs::path err;

  Finished wait() const;
};

class Workspace {
 public:
  Workspace();

  fs::path path(const fs::path& relative = {}) const { return folder_.path() / relative; }
  void write(const fs::path& relative, const std::string& content) const;
  void write_all(const fs::path& folder, const Files& files) const;
  std::string read(const fs::path& relative) const { return read_file(path(relative)); }
  nlohmann::json read_json(const fs::path& relative) const;

  // In this folder, with `environment` ("NAME=value") on top of ours. The tests share one cache, in the build
  // folder.
  Started start(const Words& command, const Words& environment = {}) const;
  Finished run(const Words& command, const Words& environment = {}) const {
    return start(command, environment).wait();
  }
  Finished ridgeline(Words arguments, const Words& environment = {}) const;

 private:
  TemporaryFolder folder_;
  TemporaryFolder logs_;
};

// Waits up to two minutes for it.
bool eventually(const std::function<bool()>& condition);

// The text with the one place where `from` stands replaced. Throws unless there is exactly one.
std::string edited(std::string text, const std::string& from, const std::string& to);

}  // namespace ridgeline::testing
