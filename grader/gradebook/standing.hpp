// From the judge's score to the one that goes on the grade sheet.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gradebook/adjustments.hpp"
#include "gradebook/scheme.hpp"
#include "judge/result.hpp"

namespace ridgeline {

// Works out result.standing anew. If its marks are the ones that it had before, it remembers which code they
// were given for.
void apply_adjustments(Result& result, const Adjustments& adjustments, const Scheme& scheme);

// result.standing as it would be under today's adjustments.
Standing standing_today(Result result, const Adjustments& adjustments, const Scheme& scheme);

// Hands an earlier result's standing and history on to the one that replaces it, and applies the adjustments.
// If the score has moved, adds that to the history.
void supersede(const std::optional<Result>& earlier, Result& result, const Adjustments& adjustments,
               const Scheme& scheme);

// The stored results as they stand under today's adjustments, and one for each member of a group that
// has a result, in order.
std::vector<Result> standings(std::vector<Result> stored, const Adjustments& adjustments,
                              const Scheme& scheme);

// Why a person should look at this result. Usually empty.
std::vector<std::string> concerns(const Result& result, const Scheme& scheme);

Roster roster_of(const std::vector<Result>& results);

}  // namespace ridgeline
