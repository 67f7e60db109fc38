// Matches a submission's wrong results with those of the known mistakes.
#pragma once

#include <vector>

#include "judge/key.hpp"
#include "judge/outputs.hpp"
#include "judge/result.hpp"

namespace ridgeline {

// Whether the slip has a definite result on the case with this label.
bool is_defined_on(const Key& key, const Slip& slip, const std::string& label);

struct Naming {
  std::vector<NamedMistake> mistakes;  // empty if none matches, or if several do and nothing tells them apart
  std::string charged_in;              // for a carried check, the id of the one that paid for the slip
};

// One naming for each check. `lost` says which checks lost points.
std::vector<Naming> name_mistakes(const Key& key, const Outputs& outputs, const std::vector<bool>& lost);

}  // namespace ridgeline
