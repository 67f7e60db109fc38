// A verdict as each platform wants it. None shows more of a hidden case than the record does.
#pragma once

#include <string>

#include "gradebook/scheme.hpp"
#include "platform/verdict.hpp"

namespace ridgeline {

// results.json. `metadata` is the text of submission_metadata.json, which only a late policy needs.
std::string gradescope_results(Verdict verdict, const Scheme& scheme, const std::string& metadata);

// The job's output, whose last line has the score.
std::string autolab_output(const Result& result);

// results.json
std::string prairielearn_results(const Result& result);

}  // namespace ridgeline
