// Key + outputs → result. The same judge gives the verdict wherever a submission is checked.
#pragma once

#include "judge/key.hpp"
#include "judge/outputs.hpp"
#include "judge/result.hpp"

namespace ridgeline {

// Every value in `outputs` must conform to its function's result type. A check with no cases, as a
// hidden-only one has in a public key, is left out of the result.
Result judge(const Key& key, const Outputs& outputs);

}  // namespace ridgeline
