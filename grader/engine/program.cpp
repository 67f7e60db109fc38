#include "engine/program.hpp"

#include <algorithm>
#include <numeric>

#include "engine/endings.hpp"
#include "engine/replies.hpp"
#include "engine/symbols.hpp"
#include "spec/source_names.hpp"
#include "support/errors.hpp"
#include "support/parallel.hpp"
#include "values/codec.hpp"

namespace ridgeline {
namespace {

// The libraries and the runner itself, which are not the student's to pay for.
constexpr std::uint32_t kRuntimeMb = 64;

Command runner_command(const Program& program, const std::vector<std::size_t>& loaded, const Request& request,
                       const Limits& limits) {
  const Toolchain& tools = program.workshop->tools;
  Command command;
  command.lent = {tools.runner};
  std::string preload = "LD_PRELOAD=";
  for (const std::size_t unit : loaded) preload += fmt::format("./{}.so:", unit);
  preload += fmt::format("./{}.so", program.units.size());
  if (!tools.warm_library.empty()) {
    command.lent.push_back(tools.warm_library);
    preload += ":" + lent_path(1);
  }
  const double for_each =
      program.hurried ? std::min(limits.cpu_seconds, kHurriedSeconds) : limits.cpu_seconds;
  const double for_all = for_each * static_cast<double>(std::max<std::size_t>(request.calls.size(), 5));
  command.arguments = {lent_path(0), fmt::format("{}", for_each)};
  // An arena for each thread would use up the address space that the memory limit allows.
  command.environment = {preload, "MALLOC_ARENA_MAX=1"};
  command.folder = program.folder.path();
  command.readable = tools.runtime_paths;
  command.input = encode(request);
  // The runner keeps each call's clock. This stops code that has disarmed it, or spends its time in the
  // kernel.
  command.cpu_seconds = (program.hurried ? std::min(for_all, kHurriedSeconds) : for_all) + 1;
  command.memory_mb = limits.memory_mb + kRuntimeMb;
  return command;
}

Run run_request(const Program& program, const std::vector<std::size_t>& loaded, const Request& request,
                const Limits& limits, const Type* result_type) {
  const Outcome outcome = program.workshop->sandbox.run(runner_command(program, loaded, request, limits));
  Replies replies = parse_replies(outcome.reply, request.calls.size(), result_type);
  Run run;
  for (CallResult& result : replies.results) {
    run.values.push_back(std::move(result.value));
    run.slowest_call = std::max(run.slowest_call, result.cpu_seconds);
  }
  if (run.values.size() < request.calls.size()) run.fault = fault_of(program, outcome, replies);
  run.printed = printed_by(outcome);
  return run;
}

}  // namespace

Program build_program(Workshop& workshop, const Assignment& assignment, Files sources, const Unit& bindings,
                      unsigned jobs, Compiler compiler) {
  sources[assignment.header.file] = assignment.header.text;
  std::vector<std::string> files;
  std::ranges::copy_if(assignment.files, std::back_inserter(files),
                       [&](const auto& f) { return sources.contains(f); });
  for (const auto& [name, text] : sources) {
    if (is_source(name) && std::ranges::find(files, name) == files.end()) files.push_back(name);
  }
  Program program{&workshop,          &assignment,
                  std::move(sources), std::vector<Unit>(files.size()),
                  bindings,           TemporaryFolder(workshop.scratch())};
  parallel_for(files.size(), jobs, [&](std::size_t i) {
    program.units[i] = workshop.compile(files[i], program.sources, compiler);
  });

  fs::permissions(program.folder.path(), fs::perms{0755});
  for (std::size_t i = 0; i <= files.size(); ++i) {
    Unit& unit = i < files.size() ? program.units[i] : program.bindings;
    write_file(program.folder.path() / fmt::format("{}.so", i), std::exchange(unit.library, {}));
  }
  return program;
}

Run call_function(const Program& program, const Check& check, std::vector<Arguments> calls) {
  if (calls.empty()) return {};
  if (std::optional<Fault> fault = why_unavailable(program, check.function)) {
    fault->before_first_call = true;
    return {{}, fault, "", 0};
  }
  return run_request(program, units_needed_by(program, check.function),
                     {check.function.name, std::move(calls)}, check.limits, &check.function.result);
}

Run call_bindings(const Program& program, const std::string& function, std::vector<Arguments> calls) {
  constexpr Limits kGenerous{60, 2048};
  std::vector<std::size_t> all(program.units.size());
  std::iota(all.begin(), all.end(), 0);
  return run_request(program, all, {function, std::move(calls)}, kGenerous, nullptr);
}

}  // namespace ridgeline
