#include "judge/naming.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "judge/compare.hpp"

namespace ridgeline {
namespace {

bool lists(const std::vector<std::string>& items, const std::string& item) {
  return std::ranges::find(items, item) != items.end();
}

bool matches(const Key& key, const KeyedCheck& keyed, const Imprint& imprint, const Run& run) {
  const Rule& rule = keyed.check.rule;
  bool shows_the_slip = false;
  bool shows_a_number = false;  // any bug can give nothing but NaN
  for (std::size_t i = 0; i < keyed.cases.size(); ++i) {
    const Case& one = keyed.cases[i];
    if (!is_defined_on(key, key.slips[imprint.slip], one.label)) continue;
    if (!resembles(rule, one.expected, imprint.outputs[i], run.values[i])) return false;
    shows_the_slip = shows_the_slip || distance(rule, one.expected, imprint.outputs[i]) > 1;
    const std::vector<double> numbers = all_numbers(compared_part(rule, imprint.outputs[i]));
    shows_a_number =
        shows_a_number || std::ranges::any_of(numbers, [](double x) { return std::isfinite(x); });
  }
  return shows_the_slip && shows_a_number;
}

// A slip, and the checks that lost points with exactly its results.
struct Suspect {
  const Slip* slip = nullptr;
  std::vector<std::size_t> checks;
};

class Namer {
 public:
  Namer(const Key& key, const Outputs& outputs, const std::vector<bool>& lost)
      : key_(key), outputs_(outputs) {
    for (std::size_t c = 0; c < key.checks.size(); ++c) {
      if (!lost[c] || outputs.runs[c].fault) continue;
      for (const Imprint& imprint : key.checks[c].imprints) {
        if (!matches(key, key.checks[c], imprint, outputs.runs[c])) continue;
        suspects_[imprint.slip].slip = &key.slips[imprint.slip];
        suspects_[imprint.slip].checks.push_back(c);
      }
    }
  }

  Naming name(std::size_t check) const {
    std::vector<const Suspect*> best;
    for (const auto& [index, suspect] : suspects_) {
      if (std::ranges::find(suspect.checks, check) == suspect.checks.end()) continue;
      if (!best.empty() && rank(suspect) > rank(*best.front())) best.clear();
      if (best.empty() || rank(suspect) == rank(*best.front())) best.push_back(&suspect);
    }
    const auto differs = [&](const Suspect* other) { return ids(*other) != ids(*best.front()); };
    if (best.empty() || std::ranges::any_of(best, differs)) return {};

    const Suspect* chosen = best.front();
    Naming naming;
    for (const Suspect* suspect : best) {
      naming.charged_in = payer(*suspect, check);
      if (naming.charged_in.empty()) continue;
      chosen = suspect;
      break;
    }
    for (const std::uint32_t index : chosen->slip->mistakes) {
      naming.mistakes.push_back({key_.mistakes[index].id, key_.mistakes[index].hint});
    }
    return naming;
  }

 private:
  const Check& check_at(std::size_t index) const { return key_.checks[index].check; }

  std::vector<std::string> ids(const Suspect& suspect) const {
    std::vector<std::string> names;
    names.reserve(suspect.slip->mistakes.size());
    for (const std::uint32_t index : suspect.slip->mistakes) names.push_back(key_.mistakes[index].id);
    return names;
  }

  // Whether each function at fault shows the slip in a check of its own.
  bool confirmed(const Suspect& suspect) const {
    return std::ranges::all_of(suspect.slip->mistakes, [&](std::uint32_t index) {
      return std::ranges::any_of(suspect.checks, [&](std::size_t c) {
        return check_at(c).function.name == key_.mistakes[index].function;
      });
    });
  }

  // The simplest explanation wins, then the one seen at its source, then the one that explains the most.
  std::tuple<std::ptrdiff_t, bool, std::size_t> rank(const Suspect& suspect) const {
    return {-std::ssize(suspect.slip->mistakes), confirmed(suspect), suspect.checks.size()};
  }

  // The check that has paid for the slip, if `check` need not pay again.
  std::string payer(const Suspect& suspect, std::size_t check) const {
    const auto defined = [&](const Case& one) { return is_defined_on(key_, *suspect.slip, one.label); };
    if (!std::ranges::all_of(key_.checks[check].cases, defined)) return {};
    if (!std::ranges::all_of(outputs_.runs[check].values, is_finite)) return {};
    std::string paid;
    for (const std::uint32_t index : suspect.slip->mistakes) {
      const Mistake& mistake = key_.mistakes[index];
      const auto own = std::ranges::find_if(suspect.checks, [&](std::size_t c) {
        const std::string& function = check_at(c).function.name;
        // A student who wrote the slip inline made it in this function, whose first check to show it pays.
        const bool inline_slip = c < check && function == check_at(check).function.name;
        return inline_slip || (function == mistake.function && !lists(mistake.carries, check_at(c).id));
      });
      if (!lists(mistake.carries, check_at(check).id) || own == suspect.checks.end()) return {};
      paid = check_at(*own).id;
    }
    return paid;
  }

  const Key& key_;
  const Outputs& outputs_;
  std::map<std::uint32_t, Suspect> suspects_;
};

}  // namespace

bool is_defined_on(const Key& key, const Slip& slip, const std::string& label) {
  return std::ranges::none_of(
      slip.mistakes, [&](std::uint32_t index) { return lists(key.mistakes[index].undefined_on, label); });
}

std::vector<Naming> name_mistakes(const Key& key, const Outputs& outputs, const std::vector<bool>& lost) {
  const Namer namer(key, outputs, lost);
  std::vector<Naming> namings(key.checks.size());
  for (std::size_t c = 0; c < namings.size(); ++c) namings[c] = namer.name(c);
  return namings;
}

}  // namespace ridgeline
