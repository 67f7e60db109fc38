// What a student receives: one HTML file that needs nothing else.
#pragma once

#include <string>

#include "judge/key.hpp"
#include "judge/outputs.hpp"
#include "judge/result.hpp"
#include "spec/assignment.hpp"

namespace ridgeline {

// Of hidden cases it shows only what `result` holds for the student. With empty `outputs` it has no plots.
// Safe across threads.
std::string feedback_page(const Assignment& assignment, const Key& key, const Result& result,
                          const Outputs& outputs);

}  // namespace ridgeline
