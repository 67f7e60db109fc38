#include "toolchain/compile.hpp"

#include <algorithm>
#include <mutex>

#include "judge/text.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"
#include "toolchain/link.hpp"

namespace ridgeline {
namespace {

constexpr const char* kPreludeFolder = ".prelude";
constexpr const char* kStandardHeaders = "runner/standard_headers.hpp";
constexpr int kFastPathSeconds = 15;

bool mentions_any(std::string_view text, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(phrases, [&](std::string_view phrase) { return contains(text, phrase); });
}

// Not a line about the student's code, which may hold any words.
bool ran_out_of_memory(const Outcome& outcome) {
  return std::ranges::any_of(split(outcome.output, '\n'), [](std::string_view line) {
    return line.starts_with("virtual memory exhausted") || line.starts_with("cc1plus: out of memory") ||
           line.ends_with(": memory exhausted");
  });
}

// As after an upgrade of clang's libraries.
bool is_header_stale(const Outcome& outcome) {
  return outcome.output.starts_with("fatal error: ") && contains(outcome.output, "precompiled");
}

// The grades are still right, so the run goes on.
void warn_of_stale_header() {
  static std::once_flag once;
  std::call_once(once, [] {
    write_all(STDERR_FILENO,
              "ridgeline: the warm header is out of date, so this will be over ten times slower. "
              "Build Ridgeline again, in a new build folder.\n");
  });
}

void stage(const Files& files, const fs::path& folder) {
  for (const auto& [name, content] : files) {
    const fs::path path = folder / name;
    fs::create_directories(path.parent_path());
    for (fs::path above = path.parent_path(); above != folder; above = above.parent_path()) {
      fs::permissions(above, fs::perms{0755});
    }
    write_file(path, content);
  }
}

class Job {
 public:
  Job(const Toolchain& tools, Sandbox& sandbox, const fs::path& scratch)
      : tools_(tools), sandbox_(sandbox), folder_(scratch) {
    // For the sandbox's user. The folder above is closed to all others.
    fs::permissions(folder(), fs::perms::all);
  }

  const fs::path& folder() const { return folder_.path(); }

  Outcome with_clang(const std::string& file, Compiler compiler) {
    Toolchain::List extra{"-include-pch", lent_path(0)};
    if (compiler != Compiler::Fastest) extra.insert(extra.end(), {"-gline-tables-only", "-gdwarf-4"});
    // The header was made at -O0, which clang would object to. An endless loop must stay one.
    if (compiler == Compiler::Optimising)
      extra.insert(extra.end(), {"-O2", "-Xclang", "-fno-validate-pch", "-fno-finite-loops"});
    Command command = compile(tools_.clang, tools_.clang_flags, extra, file);
    command.lent = {tools_.warm_header};
    command.cpu_seconds = kFastPathSeconds;
    Outcome outcome = sandbox_.run(command);
    if (is_header_stale(outcome)) warn_of_stale_header();
    return outcome;
  }

  // After the prelude, with these of Ridgeline's headers.
  Outcome with_gcc(const std::string& file, std::initializer_list<const char*> headers) {
    Files prelude;
    for (const Files* files : {&tools_.prelude, &tools_.shortcuts}) {
      for (const auto& [name, content] : *files) prelude[fs::path(kPreludeFolder) / name] = content;
    }
    stage(prelude, folder());
    Toolchain::List extra{"-isystem", kPreludeFolder, "-include", "runner/prelude.hpp"};
    for (const char* header : headers) extra.insert(extra.end(), {"-include", header});
    Command command = compile(tools_.gcc, tools_.gcc_flags, extra, file);
    command.cpu_seconds = kCompileSeconds;
    return sandbox_.run(command);
  }

  // Before a student is blamed for a failure that does not point at their code.
  void require_working_tools() {
    write_file(folder() / ".probe.cpp", "int probe() { return 0; }\n");
    Outcome outcome = with_gcc(".probe.cpp", {kStandardHeaders});
    Unit unit;
    if (outcome.succeeded()) outcome = link_unit(tools_, sandbox_, folder(), unit);
    if (outcome.succeeded()) return;
    throw GraderError("the compiler does not work, even on an empty file. Run 'ridgeline doctor'. It said: " +
                      printable(trimmed(outcome.output), 400));
  }

  void require_healthy_machine(const Outcome& outcome) const {
    constexpr std::uintmax_t kAmpleSpace = std::uintmax_t{1} << 30U;
    const bool full =
        contains(outcome.output, "No space left on device") && fs::space(folder()).available < kAmpleSpace;
    if (full || contains(outcome.output, "Disk quota exceeded")) {
      throw GraderError(fmt::format("the disk that holds {} is full", folder().parent_path().string()));
    }
    const std::string first_line = outcome.output.substr(0, outcome.output.find('\n'));
    if (contains(first_line, ": fatal error: Terminated signal"))
      throw GraderError("the compiler was stopped from outside. Run grade again.");
    if (contains(first_line, ": fatal error: Killed signal")) {
      throw GraderError(
          "the compiler was killed, as happens when the machine runs out of memory. Try fewer --jobs.");
    }
    if (tools_.heap_mb > 0 && ran_out_of_memory(outcome)) {
      throw GraderError(
          fmt::format("the compiler needs more than the {} MB that it is allowed here. Grade this "
                      "one with more memory.",
                      tools_.heap_mb));
    }
  }

 private:
  Command compile(const std::string& compiler, const Toolchain::List& flags, const Toolchain::List& extra,
                  const std::string& file) const {
    Toolchain::List arguments{compiler};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    arguments.insert(arguments.end(), extra.begin(), extra.end());
    arguments.insert(arguments.end(), {"-idirafter", ".", "-x", "c++", "-c", "./" + file, "-o", kObjectFile});
    return tools_.command(std::move(arguments), folder());
  }

  const Toolchain& tools_;
  Sandbox& sandbox_;
  TemporaryFolder folder_;
};

std::optional<std::string> limit_reached(const Outcome& outcome) {
  if (outcome.ending == Ending::OutOfCpu || contains(outcome.output, "CPU time limit exceeded")) {
    return fmt::format("the compiler gave up after {} s of CPU time", kCompileSeconds);
  }
  if (ran_out_of_memory(outcome)) return "the compiler ran out of its 3 GB of memory";
  if (outcome.ending == Ending::Signalled || contains(outcome.output, "File size limit exceeded")) {
    return "the compiled code is too large";
  }
  return std::nullopt;
}

Diagnostic diagnose(Job& job, const Outcome& outcome, const Files& files) {
  job.require_healthy_machine(outcome);
  Diagnostic diagnostic = first_error(outcome.output, files);
  if (diagnostic.location) return diagnostic;
  job.require_working_tools();
  if (const std::optional<std::string> limit = limit_reached(outcome)) {
    diagnostic.message = *limit + ". Look for a template, macro, #include or array that grows without end.";
  }
  return diagnostic;
}

}  // namespace

Files files_reachable_from(const std::string& file, const Files& files) {
  Files reached{*files.find(file)};
  for (std::vector<const std::string*> unread{&files.at(file)}; !unread.empty();) {
    const std::string& text = *unread.back();
    unread.pop_back();
    for (const auto& [name, content] : files) {
      if (reached.contains(name) || !(contains(text, name + '"') || contains(text, name + '>'))) continue;
      reached[name] = content;
      unread.push_back(&content);
    }
  }
  return reached;
}

Unit compile_unit(const std::string& file, const Files& files, Compiler compiler, const Toolchain& tools,
                  Sandbox& sandbox, const fs::path& scratch) {
  Job job(tools, sandbox, scratch);
  stage(files, job.folder());
  Unit unit;
  unit.file = file;
  if (compiler != Compiler::PlainGcc && !tools.clang.empty()) {
    const Outcome outcome = job.with_clang(file, compiler);
    unit.fast = outcome.succeeded() && link_unit(tools, sandbox, job.folder(), unit).succeeded();
    if (!unit.fast && compiler == Compiler::FastOnly && !is_header_stale(outcome))
      unit.error = first_error(outcome.output, files);
    unit.lacks_lines = unit.fast && compiler == Compiler::Fastest;
    if (unit.fast || unit.error) return unit;
  }

  if (compiler != Compiler::PlainGcc && !tools.shortcuts.empty()) {
    unit.fast = job.with_gcc(file, {kStandardHeaders, "toolchain/warm/kernels.hpp"}).succeeded() &&
                link_unit(tools, sandbox, job.folder(), unit).succeeded();
    if (unit.fast) return unit;
  }

  Outcome outcome = job.with_gcc(file, {kStandardHeaders});
  // A name of the student's may clash with one from a standard header that they never asked for.
  if (mentions_any(outcome.output, {"ambiguous", "redeclared", "redefinition", "conflict", "macro"})) {
    outcome = job.with_gcc(file, {});
  }
  if (outcome.succeeded()) outcome = link_unit(tools, sandbox, job.folder(), unit);
  if (!outcome.succeeded()) unit.error = diagnose(job, outcome, files);
  return unit;
}

}  // namespace ridgeline
