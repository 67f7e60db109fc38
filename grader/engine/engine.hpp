// Sources + inputs → outputs, for one assignment. Safe across threads.
#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "engine/program.hpp"
#include "engine/workshop.hpp"
#include "judge/key.hpp"
#include "judge/outputs.hpp"
#include "spec/assignment.hpp"

namespace ridgeline {

// An InputError, for the instructor's own code.
[[noreturn]] void throw_uncompiled(const std::string& what, const Diagnostic& error);

// The part of a key that decides a run: no points, tolerances or expected values.
struct Trial {
  explicit Trial(const Key& of);

  const Key& key;
  std::string hash;
};

class Engine {
 public:
  Engine(Workshop& workshop, const Assignment& assignment) : workshop_(workshop), assignment_(assignment) {}

  Program build(const Files& sources, unsigned jobs, Compiler compiler = Compiler::Fastest);

  // The reference, with the assignment's cases in place of the usual bindings.
  Program build_cases(unsigned jobs);

  // From the cache if these sources were given these inputs before.
  Outputs run(const Files& sources, const Trial& trial, unsigned jobs);

  Workshop& workshop() const { return workshop_; }
  const Assignment& assignment() const { return assignment_; }

 private:
  Outputs run_with_second_chances(const Files& sources, const Key& key, unsigned jobs);
  Unit compile_bindings(const Files& files, const std::string& what);

  Workshop& workshop_;
  const Assignment& assignment_;
  std::mutex mutex_;
  std::optional<Unit> bindings_;
};

Run run_public_cases(const Program& program, const KeyedCheck& keyed);

// The run as it would have been with no hidden cases.
Run public_part(const KeyedCheck& keyed, Run run);

// Adds the results of the hidden cases to those of the public ones, unless these ended in a fault.
void add_hidden_run(const Program& program, const KeyedCheck& keyed, Run& run);

bool mentions_float(const Program& program);

// Every case of every check. Public and hidden cases never share a process.
Outputs run_checks(const Program& program, const Key& key, unsigned jobs);

}  // namespace ridgeline
