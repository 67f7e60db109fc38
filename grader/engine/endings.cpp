#include "engine/endings.hpp"

#include <algorithm>
#include <charconv>
#include <csignal>
#include <cstring>

#include "engine/symbols.hpp"
#include "judge/text.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

constexpr std::size_t kLongestDetail = 300;
constexpr std::string_view kAssertion = ": Assertion ";
constexpr std::string_view kUndefined = "undefined symbol: ";

Fault plain(FaultKind kind, std::string detail = "") {
  return {kind, std::move(detail), std::nullopt, false};
}

// The rest of the last line that holds the marker.
std::optional<std::string_view> last_after(std::string_view text, std::string_view marker) {
  const std::size_t at = text.rfind(marker);
  if (at == std::string_view::npos) return std::nullopt;
  text.remove_prefix(at + marker.size());
  return text.substr(0, text.find('\n'));
}

// addr2line prints a function's name and then "file:line", for each frame and each inlined call.
std::optional<Location> first_own_line(const Program& program, std::string_view listing) {
  const std::vector<std::string_view> lines = split(listing, '\n');
  for (std::size_t i = 0; i + 1 < lines.size(); i += 2) {
    const std::string_view place = lines[i + 1];
    const std::size_t colon = std::min(place.rfind(':'), place.size() - 1);
    const fs::path path = fs::path(place.substr(0, colon)).lexically_normal();
    Location location{path.filename(), 0, printable(lines[i].substr(0, lines[i].find_first_of("(<")), 80)};
    std::from_chars(place.data() + colon + 1, place.data() + place.size(), location.line);
    const bool in_job_folder = !path.has_parent_path() || path.parent_path().filename() == "cwd";
    if (location.line == 0 || !in_job_folder || !program.sources.contains(location.file)) continue;
    location.function.erase(0, location.function.find_last_of(": ") + 1);
    if (location.function.starts_with("operator") || location.function.starts_with('_'))
      location.function.clear();
    return location;
  }
  return std::nullopt;
}

// The name of a library with this one's code and its line numbers, which are made only now that they are
// needed.
std::optional<std::string> library_with_lines(const Program& program, std::size_t library) {
  if (library > program.units.size()) return std::nullopt;
  if (library == program.units.size() || !program.units[library].lacks_lines)
    return fmt::format("{}.so", library);
  std::string name = fmt::format("{}.lines.so", library);
  if (fs::exists(program.folder.path() / name)) return name;
  const Unit unit =
      program.workshop->compile(program.units[library].file, program.sources, Compiler::WithLines);
  if (!unit.fast) return std::nullopt;
  write_file(program.folder.path() / name, unit.library);
  return name;
}

std::optional<Location> locate(const Program& program, const Death& death) {
  const Toolchain& tools = program.workshop->tools;
  // Where in a recursion the stack runs out is chance, so the innermost call is passed over.
  const bool recursion = death.cause == Cause::StackOverflow && death.depth == death.stack.size();
  for (std::size_t frame = recursion ? 1 : 0, lookups = 0; frame < death.depth && lookups < 4;) {
    const std::uint32_t library = death.stack.at(frame).library;
    const std::optional<std::string> name = library_with_lines(program, library);
    Toolchain::List arguments{tools.addr2line, "-f", "-i", "-C", "-e", name.value_or("")};
    for (; frame < death.depth && death.stack.at(frame).library == library; ++frame) {
      arguments.push_back(fmt::format("{:#x}", death.stack.at(frame).offset));
    }
    if (!name) continue;
    ++lookups;
    const Outcome listing = program.workshop->sandbox.run(tools.command(arguments, program.folder.path()));
    if (std::optional<Location> location = first_own_line(program, listing.output)) return location;
  }
  return std::nullopt;
}

Fault signal_fault(int signal, const Outcome& outcome) {
  const std::optional<std::string_view> assertion = last_after(outcome.output_end, kAssertion);
  if (signal == SIGABRT && assertion && assertion->size() > 1) {
    return plain(FaultKind::Assertion,
                 printable(assertion->substr(1, assertion->rfind("' failed") - 1), 2 * kLongestDetail));
  }
  const char* name = sigabbrev_np(signal);
  return plain(FaultKind::Signal, name == nullptr ? std::to_string(signal) : std::string("SIG") + name);
}

Fault thrown_fault(const Program& program, const std::string& what) {
  const std::string function = what.substr(0, what.find(kNotWrittenSuffix));
  if (what.ends_with(kNotWrittenSuffix) && program.assignment->header.find(function) != nullptr) {
    return plain(FaultKind::NotWritten, function);
  }
  return plain(FaultKind::Threw, printable(what, kLongestDetail));
}

Fault death_fault(const Program& program, const Outcome& outcome, const Death& death) {
  switch (death.cause) {
    case Cause::StackOverflow:
      return plain(FaultKind::StackOverflow);
    case Cause::TimedOut:
      return plain(FaultKind::TimedOut);
    case Cause::OutOfMemory:
      return plain(FaultKind::OutOfMemory);
    case Cause::Exited:
      return plain(FaultKind::Exited);
    case Cause::TooLarge:
      return plain(FaultKind::ResultTooLarge, fmt::format("it may hold {} numbers", kMaxResultNumbers));
    case Cause::Threw:
      return thrown_fault(program, death.what.data());
    default:
      return signal_fault(death.signal, outcome);
  }
}

// Throws unless a program with none of the student's code in it can be started.
void require_working_loader(const Program& program, const Outcome& outcome) {
  if (!program.units.empty()) {
    Workshop& workshop = *program.workshop;
    const Files nothing{{"nothing.cpp", fmt::format("extern \"C\" void {}() {{}}\n", kCallSymbol)}};
    const Program empty =
        build_program(workshop, *program.assignment, {}, workshop.compile("nothing.cpp", nothing), 1);
    if (!call_bindings(empty, "", {{}}).fault) return;
  }
  throw GraderError(
      "no program can be started. If the cache is on a disk mounted noexec, set RIDGELINE_CACHE to "
      "another. The loader said: " +
      printable(trimmed(outcome.output), kLongestDetail));
}

// With no last words, it is either the loader that gave up, or the student's code that left in a hurry.
Fault silent_exit_fault(const Program& program, const Outcome& outcome, bool ready) {
  const bool not_loaded = contains(outcome.output, "cannot be preloaded");
  if (not_loaded || !ready) require_working_loader(program, outcome);
  if (not_loaded) return plain(FaultKind::OutOfMemory);  // the student's global variables do not fit
  const std::optional<std::string_view> symbol = last_after(outcome.output_end, kUndefined);
  return symbol ? explain_undefined(program, std::string(symbol->substr(0, symbol->find(','))))
                : plain(FaultKind::Exited);
}

Fault find_fault(const Program& program, const Outcome& outcome, const Replies& replies) {
  if (replies.death) {
    Fault fault = death_fault(program, outcome, *replies.death);
    if (fault.kind != FaultKind::NotWritten) fault.location = locate(program, *replies.death);
    return fault;
  }
  if (outcome.ending == Ending::OutOfCpu) return plain(FaultKind::TimedOut);
  if (outcome.ending == Ending::Stalled) return plain(FaultKind::Stalled);
  if (outcome.ending == Ending::ReplyTooLarge) {
    return plain(FaultKind::ResultTooLarge,
                 fmt::format("a check's results may fill {} MB", kMaxReplyBytes >> 20U));
  }
  if (replies.garbled) return plain(FaultKind::Garbled);
  if (outcome.ending == Ending::Signalled) return signal_fault(outcome.code, outcome);
  return silent_exit_fault(program, outcome, replies.ready);
}

}  // namespace

Fault fault_of(const Program& program, const Outcome& outcome, const Replies& replies) {
  Fault fault = find_fault(program, outcome, replies);
  fault.before_first_call = !replies.ready;
  return fault;
}

std::string printed_by(const Outcome& outcome) {
  constexpr std::size_t kMostLines = 10;
  std::string text;
  std::size_t count = 0;
  for (const std::string_view line : split(outcome.output, '\n')) {
    const bool ours = contains(line, kAssertion) || contains(line, kUndefined) ||
                      contains(line, "/eigen3/") || line.starts_with("ERROR: ld.so:");
    if (ours) continue;
    if (++count > kMostLines) return text + "…\n";
    text += printable(line, 160) + "\n";
  }
  return text;
}

}  // namespace ridgeline
