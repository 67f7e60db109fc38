// Each check as a GoogleTest test.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "judge/result.hpp"
#include "local/project.hpp"

namespace ridgeline {

// Runs each check at most once, when it is first asked for.
class Session {
 public:
  Session(const Project& project, std::string runner) : project_(project), runner_(std::move(runner)) {}

  const Project& project() const { return project_; }
  const Build& build();

  void run(std::size_t check);

  // A hint can rest on several checks, so those that this process has not run are taken from earlier ones.
  Result result();

  // Runs the others only if this one fails.
  CheckResult result_of(std::size_t check);

 private:
  const Project& project_;
  std::string runner_;
  std::optional<Build> build_;
  std::map<std::size_t, Run> runs_;
  std::optional<Result> result_;
};

// The session must outlive the tests.
void register_tests(Session& session);

}  // namespace ridgeline
