// Draws an assignment's cases, and keeps only those on which every right solution agrees.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/engine.hpp"
#include "judge/key.hpp"
#include "support/errors.hpp"

namespace ridgeline {

// The factor by which right solutions must stay inside a tolerance, and mistakes outside it.
inline constexpr double kMargin = 10;

// No draw of a case could be kept. To `verify` this is a finding, and to other commands a bad assignment.
struct UnfairCase : InputError {
  using InputError::InputError;
};

// Throws InputError unless it compiles and has every function that is checked. `who` is "the starter" or the
// like.
void require_whole(const Program& program, const std::string& who);

class Drawer {
 public:
  // Builds the cases, the reference and the accepted styles. Throws InputError if they do not fit together.
  Drawer(Engine& engine, unsigned jobs);

  // The hidden cases of this seed, or with none, the public cases. Adds them to the key's checks.
  // Returns how many had to be drawn again.
  int add_cases(Key& key, const std::optional<std::string>& hidden_seed) const;

  const Program& reference() const { return reference_; }
  const std::map<std::string, Program>& styles() const { return styles_; }

 private:
  struct Recipe {
    std::size_t index;
    std::string label;
    int copy;  // among those of its check with the same label
  };

  void list_recipes();
  std::vector<Case> draw(const Check& check, const std::vector<Recipe>& recipes,
                         const std::optional<std::string>& hidden_seed, int attempt) const;
  std::vector<std::string> find_objections(const Check& check, std::vector<Case>& cases) const;
  int add_cases(KeyedCheck& keyed, const std::optional<std::string>& hidden_seed) const;

  const Assignment& assignment_;
  unsigned jobs_;
  Program cases_;
  Program reference_;
  std::map<std::string, Program> styles_;
  std::map<std::string, std::vector<Recipe>> recipes_;  // by check
};

}  // namespace ridgeline
