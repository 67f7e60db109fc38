#include "harness/workspace.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <atomic>
#include <chrono>
#include <nlohmann/json.hpp>
#include <thread>

#include "support/errors.hpp"
#include "support/home.hpp"

namespace ridgeline::testing {

const fs::path& source_root() {
  static const fs::path kRoot = RIDGELINE_SOURCE;
  return kRoot;
}

fs::path ridgeline_program() { return home() / "ridgeline"; }

Finished Started::wait() const {
  int status = 0;
  waitpid(id, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(out), read_file(err)};
}

Workspace::Workspace() : folder_(fs::temp_directory_path()), logs_(fs::temp_directory_path()) {}

void Workspace::write(const fs::path& relative, const std::string& content) const {
  fs::create_directories(path(relative).parent_path());
  write_file(path(relative), content);
}

void Workspace::write_all(const fs::path& folder, const Files& files) const {
  for (const auto& [name, content] : files) write(folder / name, content);
}

nlohmann::json Workspace::read_json(const fs::path& relative) const {
  return nlohmann::json::parse(read(relative));
}

Started Workspace::start(const Words& command, const Words& environment) const {
  static std::atomic<int> count = 0;
  const std::string log = logs_.path() / std::to_string(count++);
  Started started{-1, log + ".out", log + ".err"};

  Words words{"env", "-C", path(), "RIDGELINE_CACHE=" + (home() / "tests/cache").string()};
  words.insert(words.end(), environment.begin(), environment.end());
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, started.out.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, started.err.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  errno = posix_spawnp(&started.id, "env", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (started.id < 0) throw_system_error("cannot start " + command.front());
  return started;
}

Finished Workspace::ridgeline(Words arguments, const Words& environment) const {
  arguments.insert(arguments.begin(), ridgeline_program());
  return run(arguments, environment);
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

std::string edited(std::string text, const std::string& from, const std::string& to) {
  const std::size_t at = text.find(from);
  if (at == std::string::npos || text.rfind(from) != at) throw std::logic_error("not exactly once: " + from);
  return text.replace(at, from.size(), to);
}

}  // namespace ridgeline::testing
