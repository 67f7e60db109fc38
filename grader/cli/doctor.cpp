#include <array>
#include <iostream>

#include "cli/commands.hpp"
#include "engine/workshop.hpp"
#include "judge/text.hpp"
#include "spec/assignment.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"
#include "toolchain/compile.hpp"

namespace ridgeline {
namespace {

enum class Health : std::uint8_t { Good, Reduced, Broken };

class Examination {
 public:
  void say(Health health, std::string_view subject, const std::string& finding, const std::string& fix = "") {
    constexpr std::array kMarks{"✓", "!", "✗"};
    std::cout << fmt::format("{} {:<12} {}\n", kMarks.at(static_cast<std::size_t>(health)), subject,
                             printable(finding));
    if (!fix.empty()) std::cout << fmt::format("{:15}{}\n", "", fix);
    broken_ = broken_ || health == Health::Broken;
  }

  int status() const { return broken_ ? kGraderFault : kDone; }

 private:
  bool broken_ = false;
};

constexpr const char* kRebuild =
    "Run scripts/setup in Ridgeline's source, which installs what is missing and builds again.";

std::string version_of(Workshop& workshop, const std::string& tool) {
  const std::string text =
      workshop.sandbox.run(workshop.tools.command({tool, "--version"}, "/usr/include")).output;
  return text.substr(0, text.find('\n'));
}

// Really compiles, as the versions alone would not show a broken installation.
Unit compile_probe(Workshop& workshop, Compiler compiler) {
  const Files probe{
      {"probe.cpp",
       "#include <Eigen/Dense>\ndouble probe() { return Eigen::ArrayXd::Ones(2).cos().sum(); }\n"}};
  return compile_unit("probe.cpp", probe, compiler, workshop.tools, workshop.sandbox, workshop.scratch());
}

void examine_compilers(Workshop& workshop, Examination& examination) {
  const Toolchain& tools = workshop.tools;
  try {
    if (const Unit unit = compile_probe(workshop, Compiler::PlainGcc); unit.error)
      throw GraderError(unit.error->message);
    examination.say(Health::Good, "g++", version_of(workshop, tools.gcc));
    examination.say(Health::Good, "binutils", version_of(workshop, tools.linker));
    examination.say(Health::Good, "Eigen", tools.eigen);
    if (!tools.clang.empty() && compile_probe(workshop, Compiler::Fastest).fast) {
      return examination.say(Health::Good, "fast path",
                             version_of(workshop, tools.clang) + ", with the warm header");
    }
  } catch (const GraderError& error) {
    return examination.say(Health::Broken, "compiler", error.what(), kRebuild);
  }
  examination.say(Health::Reduced, "fast path",
                  "off, as clang or its warm header is missing, out of date, or set aside by "
                  "RIDGELINE_COMPILER. Grades are "
                  "the same, but each submission takes over ten times longer, and an assignment's first key "
                  "takes many minutes.",
                  kRebuild);
}

void examine_confinement(const Confinement& confinement, Examination& examination) {
  try {
    require_boundary(confinement, {});
  } catch (const GraderError& error) {
    return examination.say(Health::Broken, "confinement",
                           describe(confinement) + ": 'check' works, but 'grade' will refuse", error.what());
  }
  if (confinement.landlock_abi > 0)
    return examination.say(Health::Good, "confinement", describe(confinement));
  examination.say(
      Health::Reduced, "confinement",
      describe(confinement) + ": with no Landlock, student code can read what every user can",
      "Close the course, the submissions and the results with 'chmod o-rwx', or use a kernel with Landlock.");
}

}  // namespace

int run_doctor() {
  Examination examination;
  std::optional<Workshop> workshop;
  try {
    workshop.emplace();
  } catch (const GraderError& error) {
    examination.say(Health::Broken, "start-up", error.what());
    return examination.status();
  }
  examine_compilers(*workshop, examination);
  examine_confinement(workshop->sandbox.confinement(), examination);

  constexpr std::uintmax_t kWorkingSpace = std::uintmax_t{500} << 20U;
  const Cache& cache = workshop->cache;
  const std::uintmax_t free = fs::space(cache.folder()).available;
  examination.say(
      free < kWorkingSpace ? Health::Reduced : Health::Good, "cache",
      fmt::format("{}: {} of at most {} MB used, {} MB free on its disk",
                  cache.folder().parent_path().string(), cache.size() >> 20U, cache.bound() >> 20U,
                  free >> 20U),
      free < kWorkingSpace ? "Free some space, or set RIDGELINE_CACHE to a folder on another disk." : "");
  const std::vector<std::string> bundled = bundled_assignments();
  examination.say(Health::Good, "assignments", bundled.empty() ? why_none_is_bundled() : joined(bundled));
  return examination.status();
}

}  // namespace ridgeline
