// What staff get to see of a submission's outputs, beyond its result.
#pragma once

#include <string>

#include "judge/key.hpp"
#include "judge/outputs.hpp"
#include "judge/result.hpp"

namespace ridgeline {

// For an appeal: the input, expected and actual values of each check's first failed hidden case. May be
// empty.
std::string failed_hidden_cases(const Key& key, const Result& result, const Outputs& outputs);

// Gives each failed check that no mistake explains a mark of its public results, to six digits. Students with
// the same mark gave the same wrong answer.
void mark_wrong_answers(const Key& key, Result& result, const Outputs& outputs);

}  // namespace ridgeline
