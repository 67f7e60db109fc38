// What a student is told when a function gave no result.
#pragma once

#include <string>

#include "judge/key.hpp"
#include "judge/outputs.hpp"
#include "judge/result.hpp"

namespace ridgeline {

CheckStatus status_of(const Fault& fault);

// Where and why, in plain words.
std::string explain(const Fault& fault, const Check& check);

// Only what kind of thing happened. It holds nothing that the student's process chose.
std::string explain_hidden(const Fault& fault, const std::string& label);

bool is_index_error(const Fault& fault);
bool is_missing_return(const Fault& fault);

}  // namespace ridgeline
