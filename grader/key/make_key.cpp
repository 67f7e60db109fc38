#include "key/make_key.hpp"

#include <algorithm>

#include "judge/compare.hpp"
#include "key/drawing.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/home.hpp"
#include "support/parallel.hpp"

namespace ridgeline {
namespace {

// `outputs_of` is called, on several threads, for each variant that is known by its results.
void imprint_variants(Key& key, const Assignment& assignment, unsigned jobs, const auto& outputs_of) {
  std::vector<Outputs> outputs(assignment.variants.size());
  parallel_for(outputs.size(), jobs, [&](std::size_t v) {
    if (!assignment.variants[v].known_by_sign) outputs[v] = outputs_of(v);
  });
  for (KeyedCheck& keyed : key.checks) keyed.imprints.clear();
  for (std::size_t v = 0; v < outputs.size(); ++v) add_imprints(key, assignment, v, outputs[v]);
}

Key make_public_key(Engine& engine, unsigned jobs) {
  const Assignment& assignment = engine.assignment();
  Key key = empty_key(assignment);
  Drawer(engine, jobs).add_cases(key, std::nullopt);
  const Trial trial(key);
  imprint_variants(key, assignment, jobs, [&](std::size_t v) {
    return engine.run(sources_of(assignment, assignment.variants[v].edits), trial, 1);
  });
  return key;
}

const Imprint* imprint_of(const KeyedCheck& keyed, std::size_t variant) {
  const auto found = std::ranges::find(keyed.imprints, variant, &Imprint::slip);
  return found == keyed.imprints.end() ? nullptr : &*found;
}

// A variant is run only on the hidden cases of the checks where it can show: those that it fails in public,
// and the hidden-only checks of a function that it is at fault in.
Outputs hidden_outputs(Engine& engine, const Key& key, std::size_t variant) {
  const Assignment& assignment = engine.assignment();
  Key wanted;
  for (const KeyedCheck& keyed : key.checks) {
    const bool at_fault = std::ranges::any_of(key.slips[variant].mistakes, [&](std::uint32_t index) {
      return key.mistakes[index].function == keyed.check.function.name;
    });
    wanted.checks.push_back({keyed.check, {}, {}});
    if (keyed.check.hidden_only ? !at_fault : imprint_of(keyed, variant) == nullptr) continue;
    std::ranges::copy_if(keyed.cases, std::back_inserter(wanted.checks.back().cases), &Case::hidden);
  }
  Outputs outputs = engine.run(sources_of(assignment, assignment.variants[variant].edits), Trial(wanted), 1);
  for (std::size_t c = 0; c < key.checks.size(); ++c) {
    const Imprint* imprint = imprint_of(key.checks[c], variant);
    std::vector<Value>& values = outputs.runs[c].values;
    if (imprint != nullptr) values.insert(values.begin(), imprint->outputs.begin(), imprint->outputs.end());
  }
  return outputs;
}

Key make_whole_key(Engine& engine, const std::string& hidden_seed, unsigned jobs) {
  Key key = make_key(engine, std::nullopt, jobs);
  Drawer(engine, jobs).add_cases(key, hidden_seed);
  imprint_variants(key, engine.assignment(), jobs,
                   [&](std::size_t v) { return hidden_outputs(engine, key, v); });
  return key;
}

}  // namespace

Key empty_key(const Assignment& assignment) {
  Key key{assignment.name, {}, assignment.mistakes, {}};
  for (const Check& check : assignment.checks) key.checks.push_back({check, {}, {}});
  for (const Variant& variant : assignment.variants) key.slips.push_back(variant.slip);
  return key;
}

void add_imprints(Key& key, const Assignment& assignment, std::size_t variant, const Outputs& outputs) {
  for (std::size_t c = 0; c < outputs.runs.size(); ++c) {
    KeyedCheck& keyed = key.checks[c];
    const Run& run = outputs.runs[c];
    if (run.fault && run.fault->kind == FaultKind::CompileError) {
      const Variant& broken = assignment.variants[variant];
      throw InputError(
          fmt::format("{}: with the edits of {}, {}", broken.place, broken.name, run.fault->detail));
    }
    const bool complete = !keyed.cases.empty() && run.values.size() == keyed.cases.size();
    if (complete && !assignment.variants[variant].known_by_sign && credit(keyed, run.values) < 1) {
      keyed.imprints.push_back({static_cast<std::uint32_t>(variant), run.values});
    }
  }
}

Key make_key(Engine& engine, const std::optional<std::string>& hidden_seed, unsigned jobs) {
  Workshop& workshop = engine.workshop();
  const std::string name =
      hash_of(program_stamp(), workshop.tools.identity, engine.assignment().hash, hidden_seed);
  return workshop.cache.get_or_make<Key>(name + ".key", [&] {
    return hidden_seed ? make_whole_key(engine, *hidden_seed, jobs) : make_public_key(engine, jobs);
  });
}

}  // namespace ridgeline
