#include "sandbox/sandbox.hpp"

#include <sys/wait.h>

#include <csignal>

#include "sandbox/channel.hpp"
#include "sandbox/process.hpp"
#include "support/errors.hpp"
#include "support/home.hpp"
#include "values/codec.hpp"

namespace ridgeline {
namespace {

template <class T>
T hear(const Descriptor& socket) {
  const std::optional<std::string> message = receive_message(socket.get());
  if (!message) throw GraderError("a supervisor ended unexpectedly");
  return decode<T>(*message);
}

bool is_open_to_others(const fs::path& path) {
  std::error_code absent;
  const fs::path full = fs::canonical(path, absent);
  if (absent) return false;
  const auto grants = [](const fs::path& one) {
    const fs::perms needed = fs::is_directory(one) ? fs::perms::others_exec : fs::perms::others_read;
    return (fs::status(one).permissions() & needed) != fs::perms::none;
  };
  for (fs::path step = full; step != step.root_path(); step = step.parent_path()) {
    if (!grants(step)) return false;
  }
  return true;
}

}  // namespace

struct Sandbox::Supervisor {
  Descriptor socket;
  pid_t id = -1;
  Confinement confinement;

  Supervisor() {
    auto ends = socket_pair();
    id = start_process({tools_folder() / "ridgeline-supervisor"}, ends[1].get());
    socket = std::move(ends[0]);
  }
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor() {
    socket = Descriptor();
    waitpid(id, nullptr, 0);
  }
};

class Sandbox::Turn {
 public:
  explicit Turn(Sandbox& sandbox) : sandbox_(sandbox) {
    std::unique_lock lock(sandbox_.mutex_);
    sandbox_.turn_ended_.wait(lock, [&] { return sandbox_.running_ < sandbox_.most_running_; });
    ++sandbox_.running_;
  }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() {
    const std::scoped_lock lock(sandbox_.mutex_);
    --sandbox_.running_;
    sandbox_.turn_ended_.notify_one();
  }

 private:
  Sandbox& sandbox_;
};

Sandbox::Sandbox() = default;
Sandbox::~Sandbox() = default;

std::unique_ptr<Sandbox::Supervisor> Sandbox::take() {
  std::unique_lock lock(mutex_);
  if (idle_.empty()) {
    auto supervisor = std::make_unique<Supervisor>();
    lock.unlock();
    supervisor->confinement = hear<Confinement>(supervisor->socket);
    return supervisor;
  }
  std::unique_ptr<Supervisor> supervisor = std::move(idle_.back());
  idle_.pop_back();
  return supervisor;
}

void Sandbox::give_back(std::unique_ptr<Supervisor> supervisor) {
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(supervisor));
}

void Sandbox::limit_to(unsigned jobs) {
  const std::scoped_lock lock(mutex_);
  most_running_ = jobs;
}

Outcome Sandbox::run(const Command& command) {
  const Turn turn(*this);
  std::unique_ptr<Supervisor> supervisor = take();
  send_message(supervisor->socket.get(), encode(command));
  auto outcome = hear<Outcome>(supervisor->socket);
  give_back(std::move(supervisor));
  const std::string& program = command.arguments.front();
  if (outcome.ending == Ending::NotStarted)
    throw GraderError(fmt::format("cannot start {}: {}", program, outcome.output));
  // As a scheduler or a person sends them, to every process of a run. Student code can send none of these.
  if (outcome.ending == Ending::Signalled &&
      (outcome.code == SIGTERM || outcome.code == SIGINT || outcome.code == SIGHUP))
    throw GraderError("a job was stopped from outside. Run grade again.");
  if (outcome.ending == Ending::Signalled && outcome.code == SIGKILL) {
    throw GraderError(
        "a job was killed from outside, as happens when the machine runs out of memory. Try fewer --jobs.");
  }
  if (outcome.ending == Ending::Stalled && command.role == Role::Tool) {
    throw GraderError(fmt::format("{} hung. The machine may be overloaded.", program));
  }
  return outcome;
}

Confinement Sandbox::confinement() {
  std::unique_ptr<Supervisor> supervisor = take();
  const Confinement confinement = supervisor->confinement;
  give_back(std::move(supervisor));
  return confinement;
}

std::string describe(const Confinement& confinement) {
  std::string text = "limits";
  if (confinement.seccomp) text += ", seccomp";
  if (confinement.landlock_abi > 0) text += fmt::format(", Landlock ABI {}", confinement.landlock_abi);
  if (confinement.other_user) text += ", another user";
  return text;
}

void require_boundary(const Confinement& confinement, const std::vector<fs::path>& secrets) {
  if (!confinement.seccomp) {
    throw GraderError(
        "this machine cannot filter system calls with seccomp, so it cannot run other people's code "
        "safely. Grade on an ordinary Linux kernel, not under an emulator.");
  }
  if (confinement.landlock_abi > 0) return;
  if (!confinement.other_user) {
    throw GraderError(
        "this machine has no Landlock, so student code could read and leak your files. Use Linux 5.13 "
        "or newer with Landlock on, or grade as root, which runs student code as another user.");
  }
  std::string open;
  for (const fs::path& secret : secrets) {
    if (is_open_to_others(secret)) open += fmt::format("\n  {}", fs::canonical(secret).string());
  }
  if (open.empty()) return;
  throw GraderError(
      "this machine has no Landlock, so student code can read whatever every user can. Close these, "
      "or a folder above them, with 'chmod o-rwx':" +
      open);
}

}  // namespace ridgeline
