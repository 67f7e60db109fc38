#include "local/calls.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <random>
#include <stdexcept>

#include "judge/text.hpp"
#include "local/unavailable.hpp"
#include "values/codec.hpp"

namespace ridgeline {
namespace {

// Of everything that was printed, however much.
struct Printed {
  std::string start;
  std::string end;
};

// The command holds no path, and a check's id is only letters, digits and ".-_", so the shell sees plain
// words.
Printed run_runner(const Project& project, const std::string& words) {
  constexpr std::size_t kKept = 8192;
  fs::current_path(project.build / "bin");
#ifdef _WIN32
  std::FILE* pipe = _popen((".\\" + words + " <NUL 2>&1").c_str(), "r");
#else
  // NOLINTNEXTLINE(cert-env33-c,bugprone-command-processor): the one way to start a process on every system
  std::FILE* pipe = popen(("exec ./" + words + " </dev/null 2>&1").c_str(), "r");
#endif
  if (pipe == nullptr) throw std::runtime_error("cannot start " + words);
  Printed printed;
  std::array<char, kKept> buffer{};
  while (std::feof(pipe) == 0 && std::ferror(pipe) == 0) {
    const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), pipe);
    if (printed.start.empty()) printed.start.assign(buffer.data(), count);
    printed.end.erase(0, printed.end.size() - std::min(printed.end.size(), kKept));
    printed.end.append(buffer.data(), count);
  }
#ifdef _WIN32
  _pclose(pipe);
#else
  pclose(pipe);
#endif
  return printed;
}

// How each C and C++ library starts the condition of a failed assertion, and ends it.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kAssertionForms{{
    {": Assertion `", "' failed"},
    {": Assertion '", "' failed"},
    {"Assertion failed: (", "), function "},
    {"Assertion failed: ", ", file "},
    {": assertion ", "\n"},
    {"Hardening assertion ", "\n"},
}};

std::optional<std::string> failed_assertion(std::string_view text) {
  for (const auto& [start, end] : kAssertionForms) {
    const std::size_t at = text.rfind(start);
    if (at == std::string_view::npos) continue;
    text.remove_prefix(at + start.size());
    return printable(text.substr(0, std::min(text.find(end), text.find('\n'))), 600);
  }
  return std::nullopt;
}

std::string first_lines(const std::string& start) {
  constexpr int kMostLines = 10;
  std::istringstream lines(start.substr(0, start.find(kLastWords)));
  std::string text;
  int count = 0;
  for (std::string line; std::getline(lines, line);) {
    if (failed_assertion(line)) continue;
    if (++count > kMostLines) return text + "…\n";
    text += printable(line, 160) + "\n";
  }
  return text;
}

Fault last_words(const std::string& end) {
  const std::size_t at = end.rfind(kLastWords);
  std::string_view words =
      at == std::string::npos ? "" : std::string_view(end).substr(at + kLastWords.size());
  Fault fault{FaultKind::Exited, "", std::nullopt, false};
  const bool spoke =
      words.size() > 2 && words[0] >= 'a' && words[0] <= 'a' + static_cast<int>(FaultKind::Garbled);
  if (spoke) {
    fault.kind = static_cast<FaultKind>(words[0] - 'a');
    fault.detail = printable(words.substr(2, words.size() - 3));
  }
  // Microsoft's library can end the process after an assertion without passing through any handler.
  const bool aborted = !spoke || (fault.kind == FaultKind::Signal && fault.detail == "SIGABRT");
  if (const auto condition = failed_assertion(end); aborted && condition)
    fault = {FaultKind::Assertion, *condition, std::nullopt, false};
  return fault;
}

Fault fault_of(const Project& project, const Build& build, const Check& check, const Printed& printed,
               bool reached_main) {
  Fault fault = last_words(printed.end);
  fault.before_first_call = !reached_main;
  if (fault.kind == FaultKind::Missing) return explain_missing(project, build, check, fault.detail);
  const std::string function = fault.detail.substr(0, fault.detail.find(kNotWrittenSuffix));
  if (fault.kind == FaultKind::Threw && fault.detail.ends_with(kNotWrittenSuffix) &&
      contains(project.briefing.header.text, " " + function + "(")) {
    return {FaultKind::NotWritten, function, std::nullopt, false};
  }
  return fault;
}

std::vector<Value> read_results(const std::string& bytes, const KeyedCheck& keyed) {
  std::vector<Value> values;
  try {
    for (Decoder decoder(bytes); !decoder.done() && values.size() < keyed.cases.size();) {
      auto value = decoder.next<Value>();
      if (!conforms(value, keyed.check.function.result)) break;
      values.push_back(std::move(value));
    }
  } catch (const DecodeError&) {  // NOLINT(bugprone-empty-catch): the runner died while it wrote this one
  }
  return values;
}

fs::path kept_run(const Project& project, const Build& build, const KeyedCheck& keyed) {
  return project.build / "runs" / (build.runner + "." + keyed.check.id);
}

}  // namespace

Run run_check(const Project& project, const Build& build, const KeyedCheck& keyed) {
  if (keyed.cases.empty()) return {};
  if (std::optional<Fault> fault = own_file_broken(build, keyed.check)) return {{}, std::move(fault), "", 0};

  // ctest -j runs several of these at once.
  const std::string name = std::to_string(std::random_device{}()) + ".results";
  const fs::path results = project.build / "runs" / name;
  fs::create_directories(results.parent_path());
  const Printed printed = run_runner(project, build.runner + " " + keyed.check.id + " " + name);
  Run run{read_results(read_bytes(results), keyed), std::nullopt, first_lines(printed.start), 0};
  if (run.values.size() < keyed.cases.size())
    run.fault = fault_of(project, build, keyed.check, printed, fs::exists(results));

  write_bytes(results, encode(run));
  std::error_code in_use;  // then another process has just kept the same
  fs::rename(results, kept_run(project, build, keyed), in_use);
  return run;
}

Run earlier_run(const Project& project, const Build& build, const KeyedCheck& keyed) {
  const std::string bytes = read_bytes(kept_run(project, build, keyed));
  return bytes.empty() ? run_check(project, build, keyed) : decode<Run>(bytes);
}

}  // namespace ridgeline
