#include "judge/judge.hpp"

#include <algorithm>
#include <cmath>

#include "judge/compare.hpp"
#include "judge/difference.hpp"
#include "judge/faults.hpp"
#include "judge/naming.hpp"
#include "judge/signs.hpp"
#include "judge/text.hpp"

namespace ridgeline {
namespace {

std::string with_arguments(const std::string& text, const Check& check, const Case& one) {
  const std::string arguments = show_arguments(one.arguments, check.function.parameters);
  return arguments.empty() ? text : text + "   (" + arguments + ")";
}

// The first result that is wrong by itself. Against held-out truth, only a malformed one is.
std::optional<std::size_t> first_wrong(const KeyedCheck& keyed, const Run& run) {
  const Rule& rule = keyed.check.rule;
  for (std::size_t i = 0; i < run.values.size(); ++i) {
    const Value& expected = keyed.cases[i].expected;
    const Value& actual = compared_part(rule, run.values[i]);
    const bool wrong = rule.comparison == Comparison::HeldOut
                           ? !is_finite(actual) || !same_shape(compared_part(rule, expected), actual)
                           : distance(rule, expected, run.values[i]) > 1;
    if (wrong) return i;
  }
  return std::nullopt;
}

void report_fault(const KeyedCheck& keyed, const Fault& fault, const Case& one, CheckResult& result) {
  result.status = status_of(fault);
  const bool ran = result.status != CheckStatus::NotWritten && result.status != CheckStatus::CompileError;
  // No input can have reached a message that is given before the first call.
  if (one.hidden && !fault.before_first_call) {
    result.failed_case = one.label;
    result.message = explain_hidden(fault, one.label);
    result.staff_message = with_arguments(explain(fault, keyed.check), keyed.check, one);
    return;
  }
  if (ran && !fault.before_first_call) result.failed_case = one.label;
  result.message = explain(fault, keyed.check);
  result.location = fault.location;
}

void report_wrong(const KeyedCheck& keyed, const Run& run, std::size_t index, CheckResult& result) {
  const Case& one = keyed.cases[index];
  const std::string difference =
      with_arguments(describe_difference(keyed.check, one.expected, run.values[index]), keyed.check, one);
  result.status = CheckStatus::Failed;
  result.failed_case = one.label;
  result.message = one.hidden ? "wrong on the hidden case \"" + one.label + "\"" : difference;
  if (one.hidden) result.staff_message = difference;
}

void report_held_out(const KeyedCheck& keyed, const Run& run, CheckResult& result) {
  const Rule& rule = keyed.check.rule;
  const auto sentence = [&](double ratio) {
    return "your error is " + show_number(ratio, 3) + " times the reference's; full marks go up to " +
           show_number(rule.full_credit) + ", and there are none from " + show_number(rule.no_credit);
  };
  const double public_ratio = error_ratio(keyed, run.values, false);
  const double hidden_ratio = error_ratio(keyed, run.values, true);
  result.status = CheckStatus::Failed;
  result.message = public_ratio > rule.full_credit
                       ? sentence(public_ratio)
                       : "your error on the hidden cases is too large for full marks";
  if (hidden_ratio > rule.full_credit)
    result.staff_message = "on the hidden cases, " + sentence(hidden_ratio);
}

bool is_unanswered(const Rule& rule, const Run& run) {
  return rule.unanswered && !run.values.empty() &&
         std::ranges::all_of(run.values, [&](const Value& v) { return v.numbers.at(0) == *rule.unanswered; });
}

CheckResult unscored(const Check& check) {
  CheckResult result;
  result.id = check.id;
  result.function = check.function.name;
  result.max_score = check.points;
  return result;
}

CheckResult withdrawn(const Check& check) {
  CheckResult result = unscored(check);
  result.status = CheckStatus::Passed;
  result.score = check.points;
  result.message = "this check is withdrawn, and everyone gets its points";
  return result;
}

CheckResult score_check(const KeyedCheck& keyed, const Run& run) {
  const Check& check = keyed.check;
  CheckResult result = unscored(check);
  const std::optional<std::size_t> wrong = first_wrong(keyed, run);
  const bool wrong_in_public = wrong && !keyed.cases[*wrong].hidden;
  if (is_unanswered(check.rule, run)) {
    result.status = CheckStatus::NotWritten;
    result.message = "not written yet";
  } else if (run.fault && !(wrong_in_public && keyed.cases[run.values.size()].hidden)) {
    report_fault(keyed, *run.fault, keyed.cases[run.values.size()], result);
  } else if (wrong) {
    report_wrong(keyed, run, *wrong, result);
  } else if (const double share = credit(keyed, run.values); share < 1) {
    report_held_out(keyed, run, result);
    // Down to a hundredth of a point, which every grade sheet can hold.
    result.score = static_cast<Points>(share * static_cast<double>(check.points) / 10) * 10;
  } else {
    result.status = CheckStatus::Passed;
    result.score = check.points;
  }
  if (result.status != CheckStatus::Passed) result.printed = run.printed;
  return result;
}

void add_diagnosis(const KeyedCheck& keyed, const Run& run, const Naming& naming, bool mentions_float,
                   CheckResult& result) {
  const bool fault_is_reported = run.fault && result.status == status_of(*run.fault);
  const std::optional<NamedMistake> sign =
      !run.fault || fault_is_reported ? sign_of(keyed, run, mentions_float) : std::nullopt;
  if (!naming.mistakes.empty()) {
    result.mistakes = naming.mistakes;
  } else if (sign) {
    result.mistakes = {*sign};
  } else if (result.status == CheckStatus::Failed && run.values.size() >= keyed.public_count()) {
    const std::string pattern = describe_pattern(keyed, run.values);
    if (!pattern.empty()) result.message += "\n" + pattern;
  }
  // With no hint, the label is the best clue. A hidden case's message has it already.
  if (result.mistakes.empty() && !result.failed_case.empty() && result.staff_message.empty())
    result.message += "\nThe case is \"" + result.failed_case + "\".";
  if (naming.charged_in.empty()) return;
  result.status = CheckStatus::Carried;
  result.score = result.max_score;
  result.message = "differs only by the slip that " + title_of(naming.charged_in) + " has already paid for";
  result.failed_case.clear();
  result.staff_message.clear();
}

}  // namespace

Result judge(const Key& key, const Outputs& outputs) {
  std::vector<CheckResult> scored;
  std::vector<bool> lost;
  for (std::size_t c = 0; c < key.checks.size(); ++c) {
    scored.push_back(score_check(key.checks[c], outputs.runs[c]));
    lost.push_back(scored.back().status != CheckStatus::Passed);
  }
  const std::vector<Naming> namings = name_mistakes(key, outputs, lost);

  Result result;
  result.assignment = key.assignment;
  for (std::size_t c = 0; c < key.checks.size(); ++c) {
    if (key.checks[c].cases.empty()) continue;
    if (lost[c]) add_diagnosis(key.checks[c], outputs.runs[c], namings[c], outputs.mentions_float, scored[c]);
    // Only now, so that a slip which was carried from a withdrawn check stays carried.
    result.checks.push_back(key.checks[c].check.withdrawn ? withdrawn(key.checks[c].check)
                                                          : std::move(scored[c]));
  }
  return result;
}

}  // namespace ridgeline
