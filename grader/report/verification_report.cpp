#include "report/verification_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "judge/result.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

std::string room(double factor) { return factor >= 1e6 ? "> 10⁶×" : fmt::format("{:.0f}×", factor); }

std::string margins_row(const CheckMargins& margins) {
  const Rule& rule = margins.check.rule;
  std::string accepted = room(1 / margins.worst_accepted);
  std::string mistake = room(margins.nearest_mistake);
  if (rule.comparison == Comparison::HeldOut) {
    accepted = fmt::format("{:.3f} ≤ {}", margins.worst_accepted, rule.full_credit);
    mistake = std::isinf(margins.nearest_mistake) ? "none" : fmt::format("{:.3f}", margins.nearest_mistake);
  }
  return fmt::format("  {:<34} {:>16} {:>16} {:>12}\n", margins.check.id, accepted, mistake,
                     room(margins.check.limits.cpu_seconds / margins.slowest_call));
}

}  // namespace

std::string verification_report(const Verification& verification, const std::string& assignment, int seeds) {
  if (verification.margins.empty())
    return fmt::format("{}\n\n{} fails.\n", joined(verification.problems, "\n"), assignment);
  std::string text =
      "How far the worst accepted error is inside each tolerance, the nearest mistake outside it, and the\n"
      "slowest call below the time limit. Each must be 10× or more:\n\n";
  text += fmt::format("  {:<34} {:>16} {:>16} {:>12}\n", "check", "accepted", "mistake", "time");
  for (const CheckMargins& margins : verification.margins) text += margins_row(margins);
  if (!verification.mistakes.empty()) text += "\nHighest total score of each mistake:\n\n";
  for (const MistakeScore& mistake : verification.mistakes) {
    text += fmt::format("  {:>6}  {}\n", show_points(mistake.highest), mistake.name);
  }
  text += fmt::format("\n{} kept, {} redrawn.\n", counted(verification.cases, "case"), verification.redrawn);
  for (const std::string& problem : verification.problems) text += "\n" + problem + "\n";
  if (verification.problems.empty())
    return text + fmt::format("{} passes on {}.\n", assignment, counted(seeds, "seed"));
  return text +
         fmt::format("\n{} fails: {}.\n", assignment, counted(verification.problems.size(), "problem"));
}

}  // namespace ridgeline
