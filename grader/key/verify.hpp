// Tests an assignment itself: that it is fair to right solutions, and catches and names wrong ones.
#pragma once

#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "engine/engine.hpp"
#include "judge/key.hpp"

namespace ridgeline {

// The worst over all seeds. Errors are in units of the tolerance; against held-out truth they are error
// ratios.
struct CheckMargins {
  Check check;
  double worst_accepted = 0;
  double nearest_mistake = std::numeric_limits<double>::infinity();
  double slowest_call = 0;
};

struct MistakeScore {
  std::string name;
  Points highest = 0;
};

struct Verification {
  std::vector<CheckMargins> margins;
  std::vector<MistakeScore> mistakes;
  std::size_t cases = 0;
  std::size_t redrawn = 0;
  std::vector<std::string> problems;  // each says where, and what to change
};

// On the public cases alone, and then with the hidden cases of each seed. `after_round` reports progress.
Verification verify(Engine& engine, int seeds, unsigned jobs, const std::function<void()>& after_round);

}  // namespace ridgeline
