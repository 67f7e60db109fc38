// The key: all that the judge needs to know of an assignment, as data.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "values/value.hpp"

namespace ridgeline {

// In thousandths, so that sums are exact.
using Points = std::int64_t;
inline constexpr Points kOnePoint = 1000;

enum class Comparison : std::uint8_t {
  Close,      // within the tolerance, which is relative to the largest expected entry
  Exact,      // equal
  SameZeros,  // close, and exactly 0 wherever the expected value is
  History,    // each entry close to its own expected value
  Descent,    // of any length: the first and last entries are close, and it never rises
  HeldOut,    // credit falls with the error against a truth, relative to the reference's error
};

struct Rule {
  Comparison comparison = Comparison::Close;
  double relative = 0;
  double absolute = 0;
  std::optional<std::uint32_t> field;  // of a struct result: compare only this one
  double full_credit = 0;              // HeldOut: the error ratio up to which all points are earned
  double no_credit = 0;                // HeldOut: the error ratio from which none are
  std::optional<double> unanswered;    // the enumerator that the starter returns

  static auto members(auto& self) {
    return std::tie(self.comparison, self.relative, self.absolute, self.field, self.full_credit,
                    self.no_credit, self.unanswered);
  }
};

struct Limits {
  double cpu_seconds = 2;  // for each call
  std::uint32_t memory_mb = 512;

  static auto members(auto& self) { return std::tie(self.cpu_seconds, self.memory_mb); }
};

struct Check {
  std::string id;
  Signature function;
  std::string file;  // where the function is meant to be
  Points points = 0;
  Rule rule;
  Limits limits;
  bool hidden_only = false;
  bool withdrawn = false;  // `void`: everyone gets its points

  static auto members(auto& self) {
    return std::tie(self.id, self.function, self.file, self.points, self.rule, self.limits, self.hidden_only,
                    self.withdrawn);
  }
};

struct Case {
  std::string label;
  bool hidden = false;
  Arguments arguments;
  Value expected;
  std::optional<Value> truth;

  static auto members(auto& self) {
    return std::tie(self.label, self.hidden, self.arguments, self.expected, self.truth);
  }
};

struct Mistake {
  std::string id;
  std::string hint;
  std::string function;                   // the one at fault
  std::vector<std::string> carries;       // ids of the checks that do not charge for it again
  std::vector<std::string> undefined_on;  // labels of the cases on which it has no definite result

  static auto members(auto& self) {
    return std::tie(self.id, self.hint, self.function, self.carries, self.undefined_on);
  }
};

// One way of going wrong: a variant of one mistake, or of several that are made together.
struct Slip {
  std::vector<std::uint32_t> mistakes;

  static auto members(auto& self) { return std::tie(self.mistakes); }
};

// What a slip returns on each case of a check that it fails.
struct Imprint {
  std::uint32_t slip = 0;
  std::vector<Value> outputs;

  static auto members(auto& self) { return std::tie(self.slip, self.outputs); }
};

struct KeyedCheck {
  Check check;
  std::vector<Case> cases;  // the public ones first
  std::vector<Imprint> imprints;

  std::size_t public_count() const { return std::ranges::count(cases, false, &Case::hidden); }
  static auto members(auto& self) { return std::tie(self.check, self.cases, self.imprints); }
};

struct Key {
  std::string assignment;
  std::vector<KeyedCheck> checks;
  std::vector<Mistake> mistakes;
  std::vector<Slip> slips;

  static auto members(auto& self) {
    return std::tie(self.assignment, self.checks, self.mistakes, self.slips);
  }
};

}  // namespace ridgeline
