#include <algorithm>
#include <cmath>

#include "bisect.hpp"
#include "sparsity.hpp"

namespace sparsity {

// A zero pays nothing, even for q = 0, where pow(0, 0) would charge it 1.
double penalty(const Vector& w, double q) {
  double sum = 0;
  for (const double weight : w) {
    if (weight != 0) sum += std::pow(std::abs(weight), q);
  }
  return sum;
}

double objective(const Matrix& X, const Vector& y, const Vector& w, double lambda, double q) {
  const double loss = (X * w - y).squaredNorm();
  return loss + lambda * penalty(w, q);
}

double soft_threshold(double z, double t) { return std::copysign(std::max(std::abs(z) - t, 0.0), z); }

double lq_shrink(double z, double t, double q) {
  if (q == 0) return z * z > t ? z : 0;
  if (q == 1) return soft_threshold(z, t / 2);
  if (q == 2) return z / (1 + t);

  // The minimiser has the sign of z, and is no larger.
  const double size = std::abs(z);
  const auto cost = [&](double w) { return (w - size) * (w - size) + t * std::pow(w, q); };
  const auto slope = [&](double w) { return 2 * (w - size) + t * q * std::pow(w, q - 1); };

  // For q < 1 the cost is convex only beyond its inflection, and its least value there has to beat w = 0.
  const double inflection = q < 1 ? std::pow(t * q * (1 - q) / 2, 1 / (2 - q)) : 0;
  const double dip = bisect(std::min(inflection, size), size, [&](double w) { return slope(w) >= 0; });
  if (q < 1 && cost(0) <= cost(dip)) return 0;
  return std::copysign(dip, z);
}

}  // namespace sparsity
