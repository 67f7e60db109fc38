#include "key/verify.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include "engine/symbols.hpp"
#include "judge/compare.hpp"
#include "judge/judge.hpp"
#include "judge/text.hpp"
#include "key/drawing.hpp"
#include "key/make_key.hpp"
#include "support/parallel.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

double worst_error(const KeyedCheck& keyed, const std::vector<Value>& values) {
  if (keyed.check.rule.comparison == Comparison::HeldOut) {
    return std::max(error_ratio(keyed, values, false), error_ratio(keyed, values, true));
  }
  double worst = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    worst = std::max(worst, distance(keyed.check.rule, keyed.cases[i].expected, values[i]));
  }
  return worst;
}

Value filled_with(Value value, double number) {
  std::ranges::fill(value.numbers, number);
  for (Value& field : value.fields) field = filled_with(field, number);
  return value;
}

bool is_a_question(const KeyedCheck& keyed) { return keyed.check.function.parameters.fields.empty(); }

// All zeros or all ones in the right shape, and each case's own answer given to every case.
bool a_constant_earns_points(const KeyedCheck& keyed) {
  const auto earns = [&](const auto& answer_to) {
    std::vector<Value> values;
    values.reserve(keyed.cases.size());
    for (const Case& one : keyed.cases) values.push_back(answer_to(one));
    return credit(keyed, values) > 0;
  };
  return earns([](const Case& one) { return filled_with(one.expected, 0); }) ||
         earns([](const Case& one) { return filled_with(one.expected, 1); }) ||
         std::ranges::any_of(keyed.cases, [&](const Case& answer) {
           return earns([&](const Case&) { return answer.expected; });
         });
}

bool can_reach(const std::vector<Edit>& edits, const Program& program, const Signature& function) {
  const auto is_broken = [](const Unit& unit) { return unit.error.has_value(); };
  if (std::ranges::any_of(program.units, is_broken) || why_unavailable(program, function)) return true;
  return std::ranges::any_of(units_needed_by(program, function), [&](std::size_t unit) {
    const Files read = files_reachable_from(program.units[unit].file, program.sources);
    return std::ranges::any_of(edits, [&](const Edit& edit) { return read.contains(edit.file); });
  });
}

class Verifier {
 public:
  Verifier(Engine& engine, unsigned jobs)
      : assignment_(engine.assignment()),
        jobs_(jobs),
        drawer_(engine, jobs),
        starter_(engine.build(assignment_.starter, jobs)),
        variants_(assignment_.variants.size()),
        public_key_(empty_key(assignment_)) {
    require_whole(starter_, "the starter");
    parallel_for(variants_.size(), jobs, [&](std::size_t v) {
      variants_[v] =
          std::make_unique<Program>(engine.build(sources_of(assignment_, assignment_.variants[v].edits), 1));
    });
    for (const Check& check : assignment_.checks) report_.margins.push_back({check});
    for (KeyedCheck& keyed : public_key_.checks) keyed.check.withdrawn = false;
    for (const Variant& variant : assignment_.variants) report_.mistakes.push_back({variant.name});
  }

  // Round 0 has the public cases alone.
  void run_round(int round) {
    where_ = round == 0 ? "on the public cases" : fmt::format("with seed {}", round);
    Key key = public_key_;
    report_.redrawn +=
        drawer_.add_cases(key, round == 0 ? std::nullopt : std::optional(std::to_string(round)));
    if (round == 0) {
      require_plotted_cases(assignment_.plots, key);
      public_key_ = key;
    }
    for (const KeyedCheck& keyed : key.checks) {
      report_.cases += keyed.cases.size() - (round == 0 ? 0 : keyed.public_count());
      check_constants(keyed);
      check_secrecy(keyed);
    }

    const Outputs of_reference = run_checks(drawer_.reference(), key, jobs_);
    std::vector<Outputs> outputs(variants_.size());
    parallel_for(variants_.size(), jobs_,
                 [&](std::size_t v) { outputs[v] = variant_outputs(key, v, round, of_reference); });
    for (std::size_t v = 0; v < variants_.size(); ++v) add_imprints(key, assignment_, v, outputs[v]);
    std::vector<Result> results(variants_.size());
    parallel_for(variants_.size(), jobs_, [&](std::size_t v) { results[v] = judge(key, outputs[v]); });
    for (std::size_t v = 0; v < variants_.size(); ++v) {
      check_verdict(key, v, results[v]);
      if (!assignment_.variants[v].known_by_sign) check_margins(key, v, outputs[v]);
      if (round > 0) report_.mistakes[v].highest = std::max(report_.mistakes[v].highest, results[v].score());
    }
    if (round == 0) public_outputs_ = std::move(outputs);

    check_accepted(key, of_reference, "the reference");
    for (const auto& [name, style] : drawer_.styles())
      check_accepted(key, run_checks(style, key, jobs_), fmt::format("the accepted style '{}'", name));
    check_starter(key);
  }

  Verification finish() && { return std::move(report_); }

 private:
  // Once, however many seeds show it.
  void complain(const std::string& subject, const std::string& problem, const std::string& fix) {
    if (!reported_.insert(subject + fix).second) return;
    report_.problems.push_back(fmt::format("{} {} {}.\n  {}", subject, problem, where_, fix));
  }

  // The public cases never change, so a variant is run on them only once. And it is not run at all where its
  // edits are out of reach.
  Outputs variant_outputs(const Key& key, std::size_t variant, int round, const Outputs& of_reference) const {
    const Program& program = *variants_[variant];
    Outputs outputs = round == 0 ? Outputs{std::vector<Run>(key.checks.size()), mentions_float(program)}
                                 : public_outputs_[variant];
    for (std::size_t c = 0; c < key.checks.size(); ++c) {
      Run& run = outputs.runs[c];
      if (!can_reach(assignment_.variants[variant].edits, program, key.checks[c].check.function)) {
        run = of_reference.runs[c];
      } else if (round == 0) {
        run = run_public_cases(program, key.checks[c]);
      } else {
        add_hidden_run(program, key.checks[c], run);
      }
    }
    return outputs;
  }

  void check_constants(const KeyedCheck& keyed) {
    if (keyed.cases.empty() || is_a_question(keyed) || !a_constant_earns_points(keyed)) return;
    complain(fmt::format("{}: the check '{}'", assignment_.cases.begin()->first, keyed.check.id),
             "gives points to a constant answer", "Add a case with a different result.");
  }

  void check_secrecy(const KeyedCheck& keyed) {
    const auto shown = std::span(keyed.cases).first(keyed.public_count());
    const auto hidden = std::span(keyed.cases).subspan(shown.size());
    const auto is_shown = [&](const Case& one) {
      return std::ranges::any_of(
          shown, [&](const Case& other) { return encode(other.arguments) == encode(one.arguments); });
    };
    if (hidden.empty() || is_a_question(keyed) || !std::ranges::all_of(hidden, is_shown)) return;
    complain(
        fmt::format("{}: the check '{}'", assignment_.cases.begin()->first, keyed.check.id),
        "has no hidden case that is not also public",
        "Add a case that takes random numbers from its Draw, or a table of the answers earns its points.");
  }

  void check_starter(const Key& key) {
    for (const CheckResult& check : judge(key, run_checks(starter_, key, jobs_)).checks) {
      if (check.status == CheckStatus::NotWritten) continue;
      complain(
          "the starter's " + std::ranges::find(assignment_.checks, check.id, &Check::id)->file,
          fmt::format("is '{}' in the check '{}'", name_of(check.status), check.id),
          fmt::format("Make {0} throw std::logic_error(\"{0}{1}\").", check.function, kNotWrittenSuffix));
    }
  }

  void check_accepted(const Key& key, const Outputs& outputs, const std::string& who) {
    for (const CheckResult& check : judge(key, outputs).checks) {
      if (check.status == CheckStatus::Passed) continue;
      complain(fmt::format("{} loses points in '{}'", who, check.id),
               fmt::format("({})", check.staff_message.empty() ? check.message : check.staff_message),
               "Mend that solution, or loosen the check.");
    }
    for (std::size_t c = 0; c < key.checks.size(); ++c) {
      const Run& run = outputs.runs[c];
      CheckMargins& margins = report_.margins[c];
      if (run.fault) continue;
      margins.worst_accepted = std::max(margins.worst_accepted, worst_error(key.checks[c], run.values));
      margins.slowest_call = std::max(margins.slowest_call, run.slowest_call);
      if (run.slowest_call * kMargin <= margins.check.limits.cpu_seconds) continue;
      complain(fmt::format("{} in '{}'", who, margins.check.id),
               fmt::format("takes {:.2f} s for one call", run.slowest_call),
               "Raise cpu_seconds to ten times that, or make the case smaller.");
    }
  }

  void check_verdict(const Key& key, std::size_t v, const Result& result) {
    const Variant& variant = assignment_.variants[v];
    const std::string subject = fmt::format("{}: {}", variant.place, variant.name);
    const auto own_ids =
        collect(variant.slip.mistakes, [&](std::uint32_t index) { return key.mistakes[index].id; });
    for (const CheckResult& check : result.checks) {
      for (const NamedMistake& named : check.mistakes) {
        // What a crash is named for is what did happen, as when a wrong index from one function reaches
        // another.
        if (std::ranges::count(own_ids, named.id) > 0 || check.status == CheckStatus::Crashed) continue;
        complain(subject, fmt::format("is wrongly named {} in '{}'", named.id, check.id),
                 "Add a case that separates the two, or make them variants of one mistake.");
      }
    }
    for (const std::uint32_t index : variant.slip.mistakes) {
      const Mistake& mistake = key.mistakes[index];
      bool has_cases = false;
      bool loses = false;
      bool named = false;
      for (const CheckResult& check : result.checks) {
        if (check.function != mistake.function) continue;
        has_cases = true;
        loses = loses || !check.has_full_marks();
        named = named || (!check.has_full_marks() &&
                          std::ranges::count(check.mistakes, mistake.id, &NamedMistake::id) > 0);
      }
      if (has_cases && !loses) {
        complain(subject, "loses no points in " + mistake.function,
                 "Add a case that shows it. If it is no longer wrong, give it 'void: true'.");
      } else if (const std::string twin = has_cases && !named ? twin_of(key, v, mistake) : "";
                 !twin.empty()) {
        complain(subject, "is not named, as it gives the same results as " + twin,
                 "Add a case that separates the two, or give one of them 'void: true'.");
      } else if (has_cases && !named) {
        complain(subject, "is not named in " + mistake.function + why_unnamed(result, mistake),
                 "Add a case that separates it from the other mistakes, and see that it neither crashes nor "
                 "gives only NaN.");
      }
    }
  }

  // Another mistake that cannot be told from this variant in the function at fault.
  std::string twin_of(const Key& key, std::size_t variant, const Mistake& mistake) const {
    for (const KeyedCheck& keyed : key.checks) {
      const auto own = std::ranges::find(keyed.imprints, variant, &Imprint::slip);
      if (keyed.check.function.name != mistake.function || own == keyed.imprints.end()) continue;
      const auto close = [&](const Value& a, const Value& b) {
        return distance(keyed.check.rule, a, b) <= 1;
      };
      for (const Imprint& other : keyed.imprints) {
        const bool is_another = key.slips[other.slip].mistakes != key.slips[variant].mistakes;
        if (is_another && std::ranges::equal(own->outputs, other.outputs, close))
          return assignment_.variants[other.slip].name;
      }
    }
    return "";
  }

  static std::string why_unnamed(const Result& result, const Mistake& mistake) {
    for (const CheckResult& check : result.checks) {
      if (check.function == mistake.function && !check.has_full_marks()) {
        return fmt::format(" ({})", check.message.substr(0, check.message.find('\n')));
      }
    }
    return "";
  }

  void check_margins(const Key& key, std::size_t variant, const Outputs& outputs) {
    for (std::size_t c = 0; c < key.checks.size(); ++c) {
      const KeyedCheck& keyed = key.checks[c];
      if (outputs.runs[c].fault || keyed.cases.empty()) continue;
      const double error = worst_error(keyed, outputs.runs[c].values);
      const bool graded = keyed.check.rule.comparison == Comparison::HeldOut;
      if (error <= (graded ? keyed.check.rule.full_credit : 1 / kMargin))
        continue;  // it does not touch this check
      report_.margins[c].nearest_mistake = std::min(report_.margins[c].nearest_mistake, error);
      if (graded || error >= kMargin) continue;
      const Variant& near = assignment_.variants[variant];
      complain(fmt::format("{}: {} in '{}'", near.place, near.name, keyed.check.id),
               fmt::format("is off by only {} times the tolerance", show_number(error, 2)),
               "Tighten the tolerance, or add a case that shows it more clearly.");
    }
  }

  const Assignment& assignment_;
  unsigned jobs_;
  Drawer drawer_;
  Program starter_;
  std::vector<std::unique_ptr<Program>> variants_;
  Key public_key_;
  std::vector<Outputs> public_outputs_;
  std::string where_;
  std::set<std::string> reported_;
  Verification report_;
};

}  // namespace

Verification verify(Engine& engine, int seeds, unsigned jobs, const std::function<void()>& after_round) {
  Verifier verifier(engine, jobs);
  try {
    for (int round = 0; round <= seeds; ++round) {
      verifier.run_round(round);
      after_round();
    }
  } catch (const UnfairCase& unfair) {
    return {{}, {}, 0, 0, {unfair.what()}};
  }
  return std::move(verifier).finish();
}

}  // namespace ridgeline
