#include "engine/engine.hpp"

#include <algorithm>

#include "engine/bindings.hpp"
#include "engine/symbols.hpp"
#include "judge/signs.hpp"
#include "judge/text.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/home.hpp"
#include "support/parallel.hpp"

namespace ridgeline {
namespace {

std::vector<Arguments> arguments_of(const KeyedCheck& keyed, bool hidden) {
  std::vector<Arguments> calls;
  for (const Case& one : keyed.cases) {
    if (one.hidden == hidden) calls.push_back(one.arguments);
  }
  return calls;
}

Run run_check(const Program& program, const KeyedCheck& keyed) {
  Run run = run_public_cases(program, keyed);
  add_hidden_run(program, keyed, run);
  return run;
}

// Where both end alike, the first build knows the line better.
bool tells_more(const Run& again, const Run& first) {
  if (!again.fault || !first.fault) return !again.fault;
  if (again.values.size() != first.values.size()) return again.values.size() > first.values.size();
  return again.fault->kind != FaultKind::CompileError &&
         (again.fault->kind != first.fault->kind || !first.fault->location);
}

// Runs again, on another build, the checks that ended in this kind of fault.
void try_again(Engine& engine, const Files& sources, const Key& key, FaultKind kind, Compiler compiler,
               unsigned jobs, Outputs& outputs) {
  const auto ended_so = [&](const Run& run) { return run.fault && run.fault->kind == kind; };
  if (std::ranges::none_of(outputs.runs, ended_so)) return;
  const Program program = engine.build(sources, jobs, compiler);
  parallel_for(key.checks.size(), jobs, [&](std::size_t c) {
    const KeyedCheck& keyed = key.checks[c];
    if (!ended_so(outputs.runs[c])) return;
    // What is shown of the public cases must not depend on how the hidden ones went.
    Run again = public_part(keyed, outputs.runs[c]);
    if (again.fault) again = run_public_cases(program, keyed);
    add_hidden_run(program, keyed, again);
    if (tells_more(again, outputs.runs[c])) outputs.runs[c] = std::move(again);
  });
}

}  // namespace

void throw_uncompiled(const std::string& what, const Diagnostic& error) {
  throw InputError(
      fmt::format("{} does not compile:\n{}{}", what, error.message,
                  contains(error.message, kCannotBeIncluded)
                      ? "\nThe reference and the cases can include what 'shared' lists in assignment.yaml. "
                        "The header can include only Eigen and the standard library."
                      : ""));
}

Trial::Trial(const Key& of) : key(of) {
  Encoder inputs;
  for (const KeyedCheck& keyed : key.checks) {
    const Check& check = keyed.check;
    inputs.put(encode(check.function.name, check.file, check.limits, arguments_of(keyed, false),
                      arguments_of(keyed, true)));
  }
  hash = hash_bytes(inputs.take());
}

Unit Engine::compile_bindings(const Files& files, const std::string& what) {
  Unit unit = workshop_.compile(kBindingsFile, files, Compiler::WithLines);
  if (unit.error) throw_uncompiled(what, *unit.error);
  return unit;
}

Program Engine::build(const Files& sources, unsigned jobs, Compiler compiler) {
  std::unique_lock lock(mutex_);
  if (!bindings_)
    bindings_ = compile_bindings(function_bindings(assignment_.header), assignment_.header.file);
  const Unit& bindings = *bindings_;
  lock.unlock();
  return build_program(workshop_, assignment_, sources, bindings, jobs, compiler);
}

Program Engine::build_cases(unsigned jobs) {
  const Unit cases = compile_bindings(case_bindings(assignment_), assignment_.cases.begin()->first);
  Program program = build_program(workshop_, assignment_, assignment_.reference, cases, jobs);
  program.sources.insert(assignment_.cases.begin(),
                         assignment_.cases.end());  // so that a crash there has a line
  return program;
}

Outputs Engine::run_with_second_chances(const Files& sources, const Key& key, unsigned jobs) {
  Program program = build(sources, jobs);
  const bool is_fast = std::ranges::any_of(program.units, &Unit::fast);
  program.hurried = is_fast && !workshop_.tools.clang.empty();
  Outputs outputs = run_checks(program, key, jobs);
  if (!is_fast) return outputs;
  // The fast path leaves the student's own code unoptimised, and counts on the warm library for the rest.
  try_again(*this, sources, key, FaultKind::TimedOut, Compiler::Optimising, jobs, outputs);
  try_again(*this, sources, key, FaultKind::Unlinked, Compiler::PlainGcc, jobs, outputs);
  return outputs;
}

Outputs Engine::run(const Files& sources, const Trial& trial, unsigned jobs) {
  const Toolchain& tools = workshop_.tools;
  const std::string name = hash_of(program_stamp(), tools.identity, tools.clang, assignment_.header.text,
                                   hash_files(sources), trial.hash);
  return workshop_.cache.get_or_make<Outputs>(
      name + ".outputs", [&] { return run_with_second_chances(sources, trial.key, jobs); });
}

Run run_public_cases(const Program& program, const KeyedCheck& keyed) {
  return call_function(program, keyed.check, arguments_of(keyed, false));
}

Run public_part(const KeyedCheck& keyed, Run run) {
  if (run.values.size() < keyed.public_count()) return run;
  run.values.resize(keyed.public_count());
  run.fault.reset();
  return run;
}

void add_hidden_run(const Program& program, const KeyedCheck& keyed, Run& run) {
  if (run.fault) return;
  Run hidden = call_function(program, keyed.check, arguments_of(keyed, true));
  // A process that held hidden inputs may only be pretending that it never reached them.
  if (hidden.fault && !why_unavailable(program, keyed.check.function))
    hidden.fault->before_first_call = false;
  std::ranges::move(hidden.values, std::back_inserter(run.values));
  run.fault = hidden.fault;
  run.slowest_call = std::max(run.slowest_call, hidden.slowest_call);
}

bool mentions_float(const Program& program) {
  return std::ranges::any_of(program.sources, [](const auto& file) { return mentions_float(file.second); });
}

Outputs run_checks(const Program& program, const Key& key, unsigned jobs) {
  Outputs outputs{std::vector<Run>(key.checks.size()), mentions_float(program)};
  parallel_for(key.checks.size(), jobs,
               [&](std::size_t c) { outputs.runs[c] = run_check(program, key.checks[c]); });
  return outputs;
}

}  // namespace ridgeline
