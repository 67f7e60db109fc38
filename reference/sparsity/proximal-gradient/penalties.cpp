#include <algorithm>
#include <cmath>

#include "sparsity.hpp"

namespace sparsity {

double penalty(const Vector& w, double q) {
  return q == 0 ? static_cast<double>((w.array() != 0).count()) : w.array().abs().pow(q).sum();
}

double objective(const Matrix& X, const Vector& y, const Vector& w, double lambda, double q) {
  return (y - X * w).array().square().sum() + lambda * penalty(w, q);
}

double soft_threshold(double z, double t) { return z - std::clamp(z, -t, t); }

double lq_shrink(double z, double t, double q) {
  if (t == 0) return z;
  if (q == 1) return soft_threshold(z, 0.5 * t);
  double low = 0;
  double high = std::abs(z);
  const auto target_of = [&](double w) { return w + 0.5 * t * q * std::pow(w, q - 1); };
  if (q < 1) {
    low = std::pow(t * (1 - q), 1 / (2 - q));  // the minimiser jumps from zero to this size
    if (std::abs(z) <= target_of(low)) return 0;
  }
  while (high - low > 1e-14 * std::abs(z)) {
    const double w = 0.5 * (low + high);
    (target_of(w) < std::abs(z) ? low : high) = w;
  }
  return std::copysign(high, z);
}

}  // namespace sparsity
