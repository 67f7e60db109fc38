#include "authoring/mutation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "authoring/mutants.hpp"
#include "judge/compare.hpp"
#include "key/drawing.hpp"
#include "key/make_key.hpp"
#include "report/progress.hpp"
#include "support/parallel.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

// Many mutants loop for ever, and need not be given a student's full time to show it.
void shorten_limits(Key& key, const Outputs& reference) {
  constexpr double kShortest = 0.5;
  for (std::size_t c = 0; c < key.checks.size(); ++c) {
    double& limit = key.checks[c].check.limits.cpu_seconds;
    limit = std::min(limit, std::max(kShortest, 2 * kMargin * reference.runs[c].slowest_call));
  }
}

bool loses_points(const KeyedCheck& keyed, const Run& run) {
  return run.fault || (!keyed.cases.empty() && credit(keyed, run.values) < 1);
}

bool differs(const KeyedCheck& keyed, const Run& run) {
  return !std::ranges::equal(run.values, keyed.cases, {}, all_numbers,
                             [](const Case& one) { return all_numbers(one.expected); });
}

bool lies_in(const std::string& text, const Edit& edit, const Assignment& assignment) {
  const std::size_t at = assignment.reference.at(edit.file).rfind(text, edit.offset);
  return at != std::string::npos && edit.offset < at + text.size();
}

bool is_listed_as_harmless(const Edit& edit, const Assignment& assignment) {
  return std::ranges::any_of(assignment.harmless,
                             [&](const auto& entry) { return lies_in(entry.first, edit, assignment); });
}

class Trials {
 public:
  Trials(Engine& engine, int seeds, unsigned jobs)
      : engine_(engine), public_key_(empty_key(engine.assignment())) {
    std::erase_if(public_key_.checks,
                  [](const KeyedCheck& keyed) { return keyed.check.withdrawn || keyed.check.points == 0; });
    const Drawer drawer(engine, jobs);
    drawer.add_cases(public_key_, std::nullopt);
    for (int seed = 1; seed <= seeds; ++seed) {
      Key& key = keys_.emplace_back(public_key_);
      drawer.add_cases(key, std::to_string(seed));
      shorten_limits(key, run_checks(drawer.reference(), key, jobs));
    }
    for (std::size_t c = 0; c < public_key_.checks.size(); ++c)
      public_key_.checks[c].check.limits = keys_.front().checks[c].check.limits;
  }

  Mutant run(const Edit& edit) const {
    const Assignment& assignment = engine_.assignment();
    const Program program = engine_.build(sources_of(assignment, {edit}), 1, Compiler::FastOnly);
    if (std::ranges::any_of(program.units, [](const Unit& unit) { return unit.error.has_value(); }))
      return {edit, Fate::DoesNotCompile};
    Mutant mutant{edit};
    std::vector<Run> in_public(public_key_.checks.size());
    for (const std::size_t c : likeliest_first(edit)) {
      in_public[c] = run_public_cases(program, public_key_.checks[c]);
      if (loses_points(public_key_.checks[c], in_public[c])) return mutant;
    }
    for (const Key& key : keys_) {
      const bool survives = std::ranges::none_of(likeliest_first(edit), [&](std::size_t c) {
        Run run = in_public[c];
        add_hidden_run(program, key.checks[c], run);
        mutant.changes_a_result = mutant.changes_a_result || differs(key.checks[c], run);
        return loses_points(key.checks[c], run);
      });
      if (survives) ++mutant.seeds_survived;
    }
    if (mutant.seeds_survived > 0)
      mutant.fate = is_listed_as_harmless(edit, assignment) ? Fate::Harmless : Fate::KeepsFullMarks;
    return mutant;
  }

 private:
  // The checks of the function that is named last before the edit come first.
  std::vector<std::size_t> likeliest_first(const Edit& edit) const {
    const std::string& text = engine_.assignment().reference.at(edit.file);
    std::vector<std::size_t> order(public_key_.checks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t c) {
      const std::size_t at = text.rfind(public_key_.checks[c].check.function.name + "(", edit.offset);
      return at == std::string::npos ? 0 : at + 1;
    });
    return order;
  }

  Engine& engine_;
  Key public_key_;
  std::vector<Key> keys_;
};

std::string survivor_lines(const Mutant& mutant, const Assignment& assignment, int seeds) {
  const Edit& edit = mutant.edit;
  const int line = line_of(edit, assignment.reference);
  const Files mutated = sources_of(assignment, {edit});
  const std::string how = mutant.seeds_survived < seeds
                              ? fmt::format("with {} of {} seeds", mutant.seeds_survived, seeds)
                          : mutant.changes_a_result ? "the results are good enough"
                                                    : "no result changes";
  return fmt::format("{}:{}:{}: {} → {} keeps full marks ({})\n    {}\n",
                     fs::proximate(assignment.reference_paths.at(edit.file)).string(), line,
                     edit.offset - assignment.reference.at(edit.file).rfind('\n', edit.offset), edit.from,
                     edit.to.empty() ? "nothing" : edit.to, how,
                     trimmed(split(mutated.at(edit.file), '\n').at(line - 1)));
}

}  // namespace

std::vector<Mutant> try_mutants(Engine& engine, int seeds, unsigned jobs) {
  const std::vector<Edit> edits = mutants_of(engine.assignment());
  Progress progress("Trying edits", edits.size());
  const Trials trials(engine, seeds, jobs);
  std::vector<Mutant> mutants(edits.size());
  parallel_for(edits.size(), jobs, [&](std::size_t i) {
    mutants[i] = trials.run(edits[i]);
    progress.advance();
  });
  return mutants;
}

std::string mutation_report(const std::vector<Mutant>& mutants, const Assignment& assignment, int seeds) {
  std::string text;
  for (const Mutant& mutant : mutants) {
    if (mutant.fate == Fate::KeepsFullMarks) text += survivor_lines(mutant, assignment, seeds);
  }
  if (!text.empty()) {
    text +=
        "\nFor each, add a case that shows it. If the edit is no mistake, list the reference's text under "
        "'harmless' in assignment.yaml.\n";
  }
  for (const auto& entry : assignment.harmless) {
    const auto excused = [&](const Mutant& mutant) {
      return mutant.fate == Fate::Harmless && lies_in(entry.first, mutant.edit, assignment);
    };
    if (std::ranges::none_of(mutants, excused))
      text += fmt::format("{}: no edit in '{}' keeps full marks, so it need not be listed.\n", entry.second,
                          entry.first);
  }
  const auto count = [&](Fate fate) { return std::ranges::count(mutants, fate, &Mutant::fate); };
  return text + fmt::format("{}, {}: {} lost points, {} did not compile, {} harmless, {} kept full marks.\n",
                            assignment.name, counted(mutants.size(), "edit"), count(Fate::LosesPoints),
                            count(Fate::DoesNotCompile), count(Fate::Harmless), count(Fate::KeepsFullMarks));
}

}  // namespace ridgeline
