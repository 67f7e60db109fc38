#include "key/drawing.hpp"

#include <algorithm>
#include <atomic>

#include "cases/protocol.hpp"
#include "engine/symbols.hpp"
#include "judge/compare.hpp"
#include "judge/faults.hpp"
#include "judge/text.hpp"
#include "spec/checks.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/parallel.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

constexpr int kMaxAttempts = 20;

std::vector<Value> results_of(Run run, const Check& check, const std::string& who, const auto& label_at) {
  if (!run.fault) return std::move(run.values);
  throw UnfairCase(fmt::format("{} fails in the check '{}', on the case \"{}\":\n{}", who, check.id,
                               label_at(run.values.size()), explain(*run.fault, check)));
}

// 52 bits, which a double holds exactly.
Value stream_seed(const std::string& name) {
  return scalar_value(Kind::Integer, static_cast<double>(std::stoull(name.substr(0, 13), nullptr, 16)));
}

Value table_of(const DataSet& data, bool hidden) {
  Value titles = record_value({});
  for (const std::string& title : data.columns) titles.fields.push_back(text_value(title));
  return record_value({text_value(data.name), titles, hidden ? data.hidden_rows : data.public_rows});
}

void require_alike(const std::vector<Case>& cases, const std::vector<Case>& again, const Check& check,
                   const Assignment& assignment) {
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (encode(cases[i]) == encode(again[i])) continue;
    throw InputError(
        fmt::format("{}: the case \"{}\" of '{}' differs each time that it is drawn, and so could a grade. "
                    "Take every random number from its Draw.",
                    assignment.cases.begin()->first, cases[i].label, check.id));
  }
}

std::string style_name(const std::string& name) { return fmt::format("the accepted style '{}'", name); }

}  // namespace

void require_whole(const Program& program, const std::string& who) {
  for (const Unit& unit : program.units) {
    if (unit.error) throw_uncompiled(who, *unit.error);
  }
  for (const Check& check : program.assignment->checks) {
    if (const std::optional<Fault> fault = why_unavailable(program, check.function))
      throw InputError(fmt::format("{}, in {}: {}", check.file, who, explain(*fault, check)));
  }
}

Drawer::Drawer(Engine& engine, unsigned jobs)
    : assignment_(engine.assignment()),
      jobs_(jobs),
      cases_(engine.build_cases(jobs)),
      reference_(engine.build(assignment_.reference, jobs)) {
  require_whole(reference_, "the reference");
  for (const auto& [name, files] : assignment_.styles) {
    require_whole(styles_.emplace(name, engine.build(files, jobs)).first->second, style_name(name));
  }
  list_recipes();
}

void Drawer::list_recipes() {
  const std::string& file = assignment_.cases.begin()->first;
  const Run run = call_bindings(cases_, kListCases, {{}});
  if (run.fault) throw InputError(fmt::format("{}: define_cases {}", file, explain(*run.fault, {})));
  const std::vector<std::string> ids = collect(assignment_.checks, &Check::id);

  const std::vector<Value>& list = run.values.at(0).fields;
  std::vector<std::string> unknown;
  for (std::size_t index = 0; index < list.size(); ++index) {
    const std::string id = text_of(list[index].fields.at(0));
    const std::string label = text_of(list[index].fields.at(1));
    if (std::ranges::count(ids, id) == 0 && std::ranges::count(unknown, id) == 0) unknown.push_back(id);
    std::vector<Recipe>& recipes = recipes_[id];
    recipes.push_back({index, label, static_cast<int>(std::ranges::count(recipes, label, &Recipe::label))});
  }
  for (const std::string& id : ids) {
    if (recipes_.contains(id)) continue;
    throw InputError(fmt::format(
        "{}: the check '{}' has no cases. Add some with cases.check(\"{}\", ...).{}", file, id, id,
        unknown.empty() ? "" : " It has cases for these, which are no checks: " + joined(unknown)));
  }
  // Cases of a check that assignment.yaml has dropped are passed over, but not those of a misspelt one.
  for (const std::string& id : unknown) {
    if (assignment_.header.find(function_in(id)) != nullptr) continue;
    const std::string& text = assignment_.cases.begin()->second;
    const std::size_t at = text.find('"' + id + '"');
    throw InputError(fmt::format("{}:{}: there are cases for '{}', which is no check. {}", file,
                                 at == std::string::npos ? 1 : line_at(text, at), id, suggestion(id, ids)));
  }
}

std::vector<Case> Drawer::draw(const Check& check, const std::vector<Recipe>& recipes,
                               const std::optional<std::string>& hidden_seed, int attempt) const {
  const std::string& file = assignment_.cases.begin()->first;
  std::vector<Arguments> calls;
  calls.reserve(recipes.size());
  for (const Recipe& recipe : recipes) {
    calls.push_back({scalar_value(Kind::Integer, static_cast<double>(recipe.index)),
                     stream_seed(hash_of(hidden_seed, check.id, recipe.label, recipe.copy, attempt))});
  }
  for (const DataSet& data : assignment_.data)
    calls.front().push_back(table_of(data, hidden_seed.has_value()));
  const auto label_at = [&](std::size_t i) { return recipes[i].label; };
  std::vector<Case> cases;
  for (Value& drawn : results_of(call_bindings(cases_, kDrawCase, calls), check, file, label_at)) {
    Case one{label_at(cases.size()), hidden_seed.has_value(), {}, {}, {}};
    const auto complain = [&](const std::string& problem) {
      throw InputError(fmt::format("{}: the case \"{}\" of '{}' {}", file, one.label, check.id, problem));
    };
    if (drawn.fields.empty())
      complain(fmt::format("was rejected {} times running. Loosen its Draw::require.", kMaxRejections));
    if (!conforms(drawn.fields[0], check.function.parameters)) {
      complain(fmt::format("does not fit {}. Give cases.check that function.", check.function.name));
    }
    one.arguments = std::move(drawn.fields[0].fields);
    if (drawn.fields.size() > 1) one.truth = std::move(drawn.fields[1]);
    if (check.rule.comparison == Comparison::HeldOut && !one.truth)
      complain("has no truth. Return WithTruth{inputs, truth}.");
    cases.push_back(std::move(one));
  }
  return cases;
}

// Fills in the expected results. For each case, says why it cannot be kept, or nothing.
std::vector<std::string> Drawer::find_objections(const Check& check, std::vector<Case>& cases) const {
  std::vector<Arguments> calls;
  calls.reserve(cases.size());
  for (const Case& one : cases) calls.push_back(one.arguments);
  const auto results = [&](const Program& program, const std::string& who) {
    return results_of(call_function(program, check, calls), check, who,
                      [&](std::size_t i) { return cases[i].label; });
  };

  std::vector<std::string> objections(cases.size());
  std::vector<Value> expected = results(reference_, "the reference");
  for (std::size_t i = 0; i < cases.size(); ++i) {
    cases[i].expected = std::move(expected[i]);
    if (distance(check.rule, cases[i].expected, cases[i].expected) > 1)
      objections[i] = "the reference's result rises or is empty, which 'compare: descent' does not allow";
    if (!is_finite(cases[i].expected)) objections[i] = "the reference's result is not finite";
    if (cases[i].truth && !same_shape(compared_part(check.rule, *cases[i].truth),
                                      compared_part(check.rule, cases[i].expected))) {
      objections[i] = "its truth has another shape than the reference's result";
    }
  }
  // Against held-out truth, right solutions differ. They are judged over all cases, by `verify`.
  if (check.rule.comparison == Comparison::HeldOut) return objections;
  for (const auto& [name, style] : styles_) {
    const std::vector<Value> actual = results(style, style_name(name));
    for (std::size_t i = 0; i < cases.size(); ++i) {
      const double error = distance(check.rule, cases[i].expected, actual[i]);
      if (error <= 1 / kMargin || !objections[i].empty()) continue;
      objections[i] = fmt::format("{} is off by {} times the tolerance, where a tenth is allowed",
                                  style_name(name), show_number(error, 2));
    }
  }
  return objections;
}

int Drawer::add_cases(KeyedCheck& keyed, const std::optional<std::string>& hidden_seed) const {
  const Check& check = keyed.check;
  if (check.hidden_only && !hidden_seed) return 0;
  std::vector<Recipe> pending = recipes_.at(check.id);
  std::map<std::size_t, Case> kept;
  int redrawn = 0;
  for (int attempt = 1; !pending.empty(); ++attempt) {
    std::vector<Case> cases = draw(check, pending, hidden_seed, attempt);
    // The public cases stand for the hidden ones too, where there are any.
    if (attempt == 1 && check.hidden_only == hidden_seed.has_value())
      require_alike(cases, draw(check, pending, hidden_seed, attempt), check, assignment_);
    const std::vector<std::string> objections = find_objections(check, cases);
    std::vector<Recipe> again;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (objections[i].empty()) {
        kept[pending[i].index] = std::move(cases[i]);
      } else if (attempt < kMaxAttempts) {
        again.push_back(pending[i]);
      } else {
        throw UnfairCase(fmt::format(
            "{}: the case \"{}\" of '{}' was drawn {} times and never came out fair: {}. Mend "
            "that solution, make the case better conditioned, or widen the tolerance.",
            assignment_.cases.begin()->first, cases[i].label, check.id, kMaxAttempts, objections[i]));
      }
    }
    redrawn += static_cast<int>(again.size());
    pending = std::move(again);
  }
  for (auto& [index, one] : kept) keyed.cases.push_back(std::move(one));
  return redrawn;
}

int Drawer::add_cases(Key& key, const std::optional<std::string>& hidden_seed) const {
  std::atomic<int> redrawn = 0;
  parallel_for(key.checks.size(), jobs_,
               [&](std::size_t c) { redrawn += add_cases(key.checks[c], hidden_seed); });
  return redrawn;
}

}  // namespace ridgeline
