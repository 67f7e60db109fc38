// Tests an assignment's cases without being told how: an edit to the reference should lose points.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/engine.hpp"

namespace ridgeline {

enum class Fate : std::uint8_t { DoesNotCompile, LosesPoints, Harmless, KeepsFullMarks };

struct Mutant {
  Edit edit;
  Fate fate = Fate::LosesPoints;
  int seeds_survived = 0;
  bool changes_a_result = false;
};

// A mutant keeps full marks if it does so with any one seed, since a class has only one.
std::vector<Mutant> try_mutants(Engine& engine, int seeds, unsigned jobs);

std::string mutation_report(const std::vector<Mutant>& mutants, const Assignment& assignment, int seeds);

}  // namespace ridgeline
