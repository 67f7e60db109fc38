#include <algorithm>
#include <cmath>

#include "sparsity.hpp"

namespace sparsity {

double penalty(const Vector& w, double q) {
  if (q == 0.0) return (w.array().abs() > 0.0).cast<double>().sum();
  if (q == 1.0) return w.lpNorm<1>();
  return w.cwiseAbs().array().pow(q).sum();
}

double objective(const Matrix& X, const Vector& y, const Vector& w, double lambda, double q) {
  return (y - X * w).array().square().sum() + lambda * penalty(w, q);
}

double soft_threshold(double z, double t) { return std::copysign(std::max(std::abs(z) - t, 0.0), z); }

double lq_shrink(double z, double t, double q) {
  if (t == 0.0) return z;
  if (q == 1.0) return soft_threshold(z, 0.5 * t);
  if (q == 2.0) return z / (1.0 + t);
  const double a = std::abs(z);
  double lo = 0.0, hi = a;
  if (q < 1.0) {
    // The answer jumps from zero to this size.
    lo = std::pow(t * (1.0 - q), 1.0 / (2.0 - q));
    if (a <= lo + 0.5 * t * q * std::pow(lo, q - 1.0)) return 0.0;
    if (q == 0.0) return z;
  }
  for (int i = 0; i < 70; ++i) {
    const double w = 0.5 * (lo + hi);
    (w + 0.5 * t * q * std::pow(w, q - 1.0) < a ? lo : hi) = w;
  }
  return std::copysign(lo, z);
}

}  // namespace sparsity
