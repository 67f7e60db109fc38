#include "engine/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/text.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

std::string mangled_name(const std::string& name) { return std::to_string(name.size()) + name; }

// The bindings call every function of the header, so they know its exact symbol.
std::string symbol_of(const Program& program, const Signature& function) {
  const std::string prefix =
      "_ZN" + mangled_name(program.assignment->header.space) + mangled_name(function.name) + "E";
  for (const std::string& symbol : program.bindings.needed) {
    if (symbol.starts_with(prefix)) return symbol;
  }
  return {};
}

bool defines(const Unit& unit, const std::string& symbol) {
  return !unit.error && std::ranges::binary_search(unit.defined, symbol);
}

std::optional<std::size_t> definer_of(const Program& program, const std::string& symbol) {
  const std::vector<Unit>& units = program.units;
  const auto found = std::ranges::find_if(units, [&](const Unit& unit) { return defines(unit, symbol); });
  return found == units.end() ? std::nullopt : std::optional(found - units.begin());
}

std::string file_of(const Program& program, const Signature& function) {
  for (const Check& check : program.assignment->checks) {
    if (check.function.name == function.name) return check.file;
  }
  return {};
}

// Confined, because a symbol can be made to expand without end.
std::string demangled(const Program& program, const std::string& symbol) {
  const Toolchain& tools = program.workshop->tools;
  Command command = tools.command({tools.demangler, "--", symbol.substr(0, 4000)}, program.folder.path());
  command.cpu_seconds = 2;
  command.output_kept = 8000;
  return printable(simplify_types(std::string(trimmed(program.workshop->sandbox.run(command).output))), 300);
}

std::string header_wants(const Program& program, const Signature& function) {
  const Header& header = program.assignment->header;
  return fmt::format("{} wants, in namespace {}: {}", header.file, header.space, function.declaration);
}

Fault compile_fault(const Program& program, const std::string& file, const Diagnostic& error) {
  std::string text = fmt::format("{} does not compile\n{}", file, error.message);
  const std::string first_line = error.message.substr(0, error.message.find('\n'));
  const bool about_a_signature = contains(first_line, "ambigu") || contains(first_line, "declar");
  for (const Signature& function : program.assignment->header.functions) {
    if (about_a_signature && contains(first_line, function.name + "("))
      text += "\n" + header_wants(program, function);
  }
  return {FaultKind::CompileError, text, error.location, false};
}

// A file that does not compile may well have been meant to define the name.
std::optional<Fault> broken_file_with(const Program& program, std::string_view name) {
  for (const Unit& unit : program.units) {
    if (unit.error && contains(program.sources.at(unit.file), name))
      return compile_fault(program, unit.file, *unit.error);
  }
  return std::nullopt;
}

std::optional<Fault> near_miss(const Program& program, const Signature& function) {
  const std::string name = lower_case(mangled_name(function.name));
  for (const Unit& unit : program.units) {
    for (const std::string& symbol : unit.defined) {
      if (!contains(lower_case(symbol), name)) continue;
      return Fault{
          FaultKind::CompileError,
          fmt::format(
              "your {} does not match the header in its namespace, name or parameters\n{} has: {}\n{}",
              function.name, unit.file, demangled(program, symbol), header_wants(program, function)),
          std::nullopt, false};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Fault> why_unavailable(const Program& program, const Signature& function) {
  const std::string file = file_of(program, function);
  const std::optional<std::size_t> definer = definer_of(program, symbol_of(program, function));
  // Even if another file defines it: that is likely to be an old copy.
  for (const Unit& unit : program.units) {
    if (unit.file != file || !unit.error) continue;
    if (!definer || contains(program.sources.at(file), function.name))
      return compile_fault(program, file, *unit.error);
  }
  if (definer) return std::nullopt;
  if (std::optional<Fault> fault = near_miss(program, function)) return fault;

  const auto source = program.sources.find(file);
  std::string text = fmt::format("{} is not defined in {}", function.name, file);
  if (source == program.sources.end()) {
    const bool broken_is_named = std::ranges::any_of(program.units, [&](const Unit& unit) {
      return unit.error && std::ranges::count(program.assignment->files, unit.file) > 0;
    });
    if (auto fault = broken_file_with(program, function.name); fault && !broken_is_named) return fault;
    text = fmt::format("{} is not defined: there is no {}", function.name, file);
  } else if (contains(source->second, function.name)) {
    text += ", or only as static, inline or a template";
  }
  return Fault{FaultKind::Missing, text + "\n" + header_wants(program, function), std::nullopt, false};
}

std::vector<std::size_t> units_needed_by(const Program& program, const Signature& function) {
  const std::string symbol = symbol_of(program, function);
  const std::string file = file_of(program, function);
  const std::vector<Unit>& units = program.units;
  const auto intended = std::ranges::find_if(
      units, [&](const Unit& unit) { return unit.file == file && defines(unit, symbol); });
  std::vector<std::size_t> needed{intended != units.end() ? static_cast<std::size_t>(intended - units.begin())
                                                          : definer_of(program, symbol).value_or(0)};
  for (std::size_t i = 0; i < needed.size(); ++i) {
    for (const std::string& wanted : units[needed[i]].needed) {
      const std::optional<std::size_t> definer = definer_of(program, wanted);
      if (definer && std::ranges::count(needed, *definer) == 0) needed.push_back(*definer);
    }
  }
  return needed;
}

Fault explain_undefined(const Program& program, const std::string& symbol) {
  const auto asks = [&](const Unit& unit) { return std::ranges::count(unit.needed, symbol) > 0; };
  if (!asks(program.bindings) && std::ranges::none_of(program.units, asks)) {
    return {FaultKind::Unlinked,
            fmt::format("needs {}, which the libraries here do not have", demangled(program, symbol)),
            std::nullopt, false};
  }
  for (const Signature& function : program.assignment->header.functions) {
    if (symbol != symbol_of(program, function)) continue;
    std::optional<Fault> fault = why_unavailable(program, function);
    if (!fault) break;
    fault->detail = fmt::format("needs {}, but {}", function.name, fault->detail);
    return *fault;
  }
  const std::string whole = demangled(program, symbol);
  std::string name = whole.substr(0, whole.find_first_of("(<["));
  name.erase(0, name.find_last_of(": ") + 1);
  if (std::optional<Fault> fault = broken_file_with(program, name)) {
    fault->detail = fmt::format("needs {}, but {}", name, fault->detail);
    return *fault;
  }
  return Fault{FaultKind::CompileError,
               fmt::format("needs {}, which is declared but not defined in any of your files", whole),
               std::nullopt, false};
}

}  // namespace ridgeline
