// Makes an assignment's key by running its reference, its accepted styles and its mistakes.
#pragma once

#include <optional>
#include <string>

#include "engine/engine.hpp"
#include "judge/key.hpp"

namespace ridgeline {

// With no seed, the public cases alone. From the cache if it was made before.
Key make_key(Engine& engine, const std::optional<std::string>& hidden_seed, unsigned jobs);

// The assignment's checks and mistakes, with no cases yet. Slip i is the assignment's variant i.
Key empty_key(const Assignment& assignment);

// Keeps a variant's results on the checks where they are complete and lose points.
void add_imprints(Key& key, const Assignment& assignment, std::size_t variant, const Outputs& outputs);

}  // namespace ridgeline
