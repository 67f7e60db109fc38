#pragma once

namespace sparsity {

inline constexpr int kHalvings = 50;

// The point in [low, high] from which on `is_enough` holds.
double bisect(double low, double high, auto is_enough) {
  for (int k = 0; k < kHalvings; ++k) {
    const double middle = (low + high) / 2;
    (is_enough(middle) ? high : low) = middle;
  }
  return high;
}

}  // namespace sparsity
