#include "local/unavailable.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "judge/text.hpp"

namespace ridgeline {
namespace {

// g++ and clang write "src/descent.cpp:12:5:", and Microsoft's compiler "src\descent.cpp(12,5):".
std::optional<Location> place_in(std::string line, const Build& build) {
  std::ranges::replace(line, '\\', '/');
  for (const BuiltFile& file : build.files) {
    for (const char* mark : {":", "("}) {
      const std::string start = "src/" + file.path + mark;
      const std::size_t at = line.find(start);
      if (at == std::string::npos) continue;
      Location place{file.path, 0, ""};
      std::from_chars(line.data() + at + start.size(), line.data() + line.size(), place.line);
      if (place.line > 0) return place;
    }
  }
  return std::nullopt;
}

// The first error, at the student's line nearest to it: g++ traces a template before the error, others after.
Fault compile_fault(const Build& build, const BuiltFile& file) {
  std::string error;
  std::optional<Location> place;
  std::istringstream lines(file.errors);
  for (std::string line; (error.empty() || !place) && std::getline(lines, line);) {
    if (line.ends_with('\r')) line.pop_back();
    const std::size_t at = std::min(line.find(": error"), line.find(": fatal error"));
    if (error.empty() && at != std::string::npos) error = printable(line.substr(at + 2), 300);
    if (contains(line, ": warning")) place.reset();
    if (at == std::string::npos && error.empty() && !contains(line, "required from")) continue;
    if (const auto here = place_in(line, build); here && (!place || at != std::string::npos)) place = here;
  }
  std::string text = file.name() + " does not compile\n";
  if (place) text += place->file + ":" + std::to_string(place->line) + ": ";
  if (!error.empty()) text += error + "\n";
  return {FaultKind::CompileError, text + "For all that the compiler says, run: cmake --build build", place,
          true};
}

// A file that does not compile may well have been meant to define the name.
const BuiltFile* broken_file_with(const Build& build, const std::string& name) {
  const auto found = std::ranges::find_if(
      build.files, [&](const BuiltFile& file) { return !file.errors.empty() && contains(file.text, name); });
  return found == build.files.end() ? nullptr : &*found;
}

const BuiltFile* file_named(const Build& build, const std::string& name) {
  const auto found = std::ranges::find(build.files, name, &BuiltFile::name);
  return found == build.files.end() ? nullptr : &*found;
}

bool defines_something_like(const BuiltFile& file, const std::string& function) {
  const auto lower = [](unsigned char c) { return std::tolower(c); };
  return std::ranges::any_of(file.symbols.defined, [&](const std::string& symbol) {
    return std::ranges::equal(student_function(symbol), function, {}, lower, lower);
  });
}

Fault why_not_defined(const Project& project, const Build& build, const Check& check) {
  const std::string& name = check.function.name;
  const std::string wanted = "\n" + project.briefing.header.name + " wants: " + check.function.declaration;
  const BuiltFile* own = file_named(build, check.file);
  if (own != nullptr && !own->errors.empty()) return compile_fault(build, *own);
  for (const BuiltFile& file : build.files) {
    if (!defines_something_like(file, name)) continue;
    std::string text = "your " + name + " does not match the header in its namespace, name or parameters";
    return {FaultKind::CompileError, text += wanted, std::nullopt, true};
  }
  std::string text = name + " is not defined in " + check.file;
  if (own == nullptr) {
    if (const BuiltFile* broken = broken_file_with(build, name)) return compile_fault(build, *broken);
    text = name + " is not defined: there is no " + check.file;
  } else if (contains(own->text, name)) {
    text += ", or only as static, inline or a template";
  }
  return {FaultKind::Missing, text + wanted, std::nullopt, true};
}

Fault needing(const std::string& name, Fault fault) {
  fault.detail = "needs " + name + ", but " + fault.detail;
  return fault;
}

// All such helpers share one stand-in, so which was called is not known. Those of the check's file come
// first.
Fault undefined_helper(const Build& build, const Check& check) {
  const BuiltFile* own = file_named(build, check.file);
  std::vector<std::string> symbols = own == nullptr ? std::vector<std::string>{} : own->symbols.undefined;
  for (const BuiltFile& file : build.files)
    symbols.insert(symbols.end(), file.symbols.undefined.begin(), file.symbols.undefined.end());
  const std::string name = symbols.empty() ? "a helper" : student_function(symbols.front());
  if (const BuiltFile* broken = broken_file_with(build, name))
    return needing(name, compile_fault(build, *broken));
  return {FaultKind::CompileError,
          "needs " + name + ", which is declared but not defined in any of your files", std::nullopt, true};
}

}  // namespace

std::optional<Fault> own_file_broken(const Build& build, const Check& check) {
  const BuiltFile* own = file_named(build, check.file);
  if (own == nullptr || own->errors.empty() || !contains(own->text, check.function.name)) return std::nullopt;
  return compile_fault(build, *own);
}

Fault explain_missing(const Project& project, const Build& build, const Check& check,
                      const std::string& function) {
  if (function.empty()) return undefined_helper(build, check);
  if (function == check.function.name) return why_not_defined(project, build, check);
  for (const KeyedCheck& other : project.briefing.key.checks) {
    if (other.check.function.name == function)
      return needing(function, why_not_defined(project, build, other.check));
  }
  return {FaultKind::Missing, "needs " + function + ", which is not defined", std::nullopt, true};
}

}  // namespace ridgeline
