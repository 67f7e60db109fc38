#include "sparsity.hpp"

#include <algorithm>
#include <cmath>

namespace sparsity {

double penalty(const Vector& w, double q) {
  if (q == 0.0) return static_cast<double>((w.array() != 0.0).count());
  return w.array().abs().pow(q).sum();
}

double objective(const Matrix& X, const Vector& y, const Vector& w, double lambda, double q) {
  const double sse = (X * w - y).array().square().sum();
  return sse + lambda * penalty(w, q);
}

double soft_threshold(double z, double t) {
  return std::copysign(std::max(std::abs(z) - t, 0.0), z);
}

double lq_shrink(double z, double t, double q) {
  const double a = std::abs(z);
  if (t == 0.0) return z;
  if (q == 1.0) return soft_threshold(z, 0.5 * t);
  if (q == 2.0) return z / (1.0 + t);

  if (q < 1.0) {
    // Below the cutoff zero wins; above it a fixed point iteration converges.
    const double jump = std::pow(t * (1.0 - q), 1.0 / (2.0 - q));
    const double cutoff = jump + 0.5 * t * q * std::pow(jump, q - 1.0);
    if (a <= cutoff) return 0.0;
    double w = a;
    for (int k = 0; k < 60; ++k) w = a - 0.5 * t * q * std::pow(w, q - 1.0);
    return std::copysign(w, z);
  }

  double left = 0.0, right = a;
  for (int k = 0; k < 70; ++k) {
    const double w = 0.5 * (left + right);
    (w + 0.5 * t * q * std::pow(w, q - 1.0) < a ? left : right) = w;
  }
  return std::copysign(left, z);
}

}  // namespace sparsity
