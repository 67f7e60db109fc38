#include "gradebook/standing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/hash.hpp"
#include "support/strings.hpp"
#include "support/timestamp.hpp"

namespace ridgeline {
namespace {

Adjustment adjustment_of(const std::string& student, const Adjustments& adjustments) {
  const auto found = adjustments.find(student);
  return found == adjustments.end() ? Adjustment{} : found->second;
}

// A member shares whatever the group's hand-in was given, unless they have their own.
Adjustment with_the_groups(Adjustment own, const Adjustments& adjustments) {
  if (own.group_of.empty()) return own;
  const Adjustment group = adjustment_of(own.group_of, adjustments);
  if (!own.late_days) own.late_days = group.late_days;
  if (!own.extension_days) own.extension_days = group.extension_days;
  for (const ManualMark& mark : group.marks) {
    if (std::ranges::count(own.marks, mark.check, &ManualMark::check) == 0) own.marks.push_back(mark);
  }
  return own;
}

std::optional<double> days_late(const Result& result, const Adjustment& adjustment,
                                const LatePolicy& policy) {
  if (adjustment.late_days) return adjustment.late_days;
  const auto due = parse_timestamp(policy.due);
  const auto handed_in = parse_timestamp(result.identity.submitted_at);
  if (!due || !handed_in) return std::nullopt;
  return (static_cast<double>(*handed_in - *due) - (60 * policy.grace_minutes)) / kSecondsPerDay;
}

void deduct_lateness(Result& result, const Adjustment& adjustment, const LatePolicy& policy) {
  Standing& standing = result.standing;
  if (policy.percent_per_day == 0) return;
  const std::optional<double> late = days_late(result, adjustment, policy);
  const bool may_be_late =
      result.identity.marked_late || (!policy.due.empty() && !result.identity.submitted_at.empty());
  if (!late && may_be_late)
    standing.concerns.emplace_back("may be late, by an unknown time: give late_days in adjustments.csv");
  const double days = std::ceil(late.value_or(0) - adjustment.extension_days.value_or(0));
  if (days <= 0) return;
  const double percent = std::min(days * policy.percent_per_day, policy.max_percent);
  const auto deduction = static_cast<Points>(static_cast<double>(*standing.score) * percent / 100);
  *standing.score -= deduction;
  standing.adjustments.push_back(fmt::format("{} late: {}% off, which is {} points.",
                                             counted(static_cast<std::size_t>(days), "day"), percent,
                                             show_points(deduction)));
}

void apply_marks(Result& result, const Adjustment& adjustment, const LatePolicy& policy) {
  Standing& standing = result.standing;
  if (result.status == Status::Graded) standing.score = result.score();
  const auto total = std::ranges::find(adjustment.marks, "", &ManualMark::check);
  if (total != adjustment.marks.end()) {
    standing.score = total->points;
    standing.adjustments.push_back(
        fmt::format("The total is set to {}: {}", show_points(total->points), total->reason));
    return;
  }
  for (const ManualMark& mark : adjustment.marks) {
    const auto check = std::ranges::find(result.checks, mark.check, &CheckResult::id);
    if (check == result.checks.end()) {
      standing.concerns.push_back(
          fmt::format("has a manual mark for {}, but no result for it: set the total instead", mark.check));
      continue;
    }
    *standing.score += mark.points - check->score;
    standing.adjustments.push_back(
        fmt::format("{} is set to {}: {}", title_of(mark.check), show_points(mark.points), mark.reason));
  }
  if (standing.score) deduct_lateness(result, adjustment, policy);
}

std::string why_it_moved(const Result& earlier, const Result& result) {
  std::vector<std::string> causes;
  const bool both_graded = earlier.status == Status::Graded && result.status == Status::Graded;
  if (!both_graded && earlier.status != result.status) {
    causes.push_back(fmt::format("it was {} and is now {}", name_of(earlier.status), name_of(result.status)));
  }
  if (both_graded && earlier.sources_hash != result.sources_hash) causes.emplace_back("the code changed");
  if (both_graded && earlier.assignment_hash != result.assignment_hash)
    causes.emplace_back("the assignment changed");
  if (earlier.standing.adjustments != result.standing.adjustments)
    causes.emplace_back("the adjustments changed");
  if (causes.empty()) causes.emplace_back("Ridgeline or its compilers changed");

  std::vector<std::string> moves;
  for (const CheckResult& check : result.checks) {
    const auto before = std::ranges::find(earlier.checks, check.id, &CheckResult::id);
    if (before == earlier.checks.end() || before->score == check.score) continue;
    moves.push_back(
        fmt::format("{} {} → {}", check.id, show_points(before->score), show_points(check.score)));
  }
  return joined(causes, " and ") + (moves.empty() ? "" : " (" + joined(moves) + ")");
}

}  // namespace

void apply_adjustments(Result& result, const Adjustments& adjustments, const Scheme& scheme) {
  const Adjustment own = adjustment_of(result.student, adjustments);
  const Adjustment adjustment = result.standing.group_of.empty() ? own : with_the_groups(own, adjustments);
  const Standing before = std::exchange(result.standing, {});
  Standing& standing = result.standing;
  standing.group_of = before.group_of;
  apply_marks(result, adjustment, scheme.late);
  if (adjustment.marks.empty()) return;
  standing.marks_hash = hash_of(adjustment.marks);
  standing.marked_sources =
      before.marks_hash == standing.marks_hash ? before.marked_sources : result.sources_hash;
  if (standing.marked_sources != result.sources_hash) {
    standing.concerns.emplace_back(
        "has a manual mark that was given for other code: change its mark or reason to confirm it");
  }
}

Standing standing_today(Result result, const Adjustments& adjustments, const Scheme& scheme) {
  apply_adjustments(result, adjustments, scheme);
  return std::move(result.standing);
}

void supersede(const std::optional<Result>& earlier, Result& result, const Adjustments& adjustments,
               const Scheme& scheme) {
  if (earlier) {
    // A mark that is new was written while looking at the earlier code.
    result.standing = standing_today(*earlier, adjustments, scheme);
    result.history = earlier->history;
  }
  apply_adjustments(result, adjustments, scheme);
  if (earlier && earlier->standing.score != result.standing.score)
    result.history.push_back({earlier->standing.score, timestamp_now(), why_it_moved(*earlier, result)});
}

std::vector<Result> standings(std::vector<Result> stored, const Adjustments& adjustments,
                              const Scheme& scheme) {
  std::map<std::string, Result> by_student;
  for (Result& result : stored) {
    apply_adjustments(result, adjustments, scheme);
    const std::string student = result.student;
    by_student.emplace(student, std::move(result));
  }
  for (const auto& [student, adjustment] : adjustments) {
    if (!by_student.contains(adjustment.group_of)) continue;
    Result member = by_student.at(adjustment.group_of);
    member.student = student;
    member.history.clear();
    member.standing.group_of = adjustment.group_of;
    apply_adjustments(member, adjustments, scheme);
    const auto own = by_student.find(student);
    member.identity = own == by_student.end() ? Identity{} : own->second.identity;
    if (own == by_student.end())
      member.identity.platform = by_student.at(adjustment.group_of).identity.platform;
    if (own != by_student.end() && own->second.status == Status::Graded &&
        own->second.sources_hash != member.sources_hash) {
      member.standing.concerns.push_back(fmt::format(
          "has the score of the group of {}, but also handed in other code", adjustment.group_of));
    }
    by_student.insert_or_assign(student, std::move(member));
  }
  stored.clear();
  for (auto& [student, result] : by_student) stored.push_back(std::move(result));
  return stored;
}

std::vector<std::string> concerns(const Result& result, const Scheme& scheme) {
  std::vector<std::string> all = result.standing.concerns;
  if (!result.standing.score)
    all.insert(all.begin(), fmt::format("{}: {}", name_of(result.status), result.message));
  if (result.status == Status::Graded && result.assignment_hash != scheme.hash) {
    all.emplace_back("was graded on an earlier version of the assignment: run grade for the whole class");
  }
  return all;
}

Roster roster_of(const std::vector<Result>& results) {
  Roster roster;
  for (const Result& result : results) roster[result.student] = result.identity.name;
  return roster;
}

}  // namespace ridgeline
