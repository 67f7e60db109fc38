#include <cmath>
#include <numeric>

#include "sparsity.hpp"

namespace sparsity {

double penalty(const Vector& w, double q) {
  return std::accumulate(w.begin(), w.end(), 0.0, [q](double sum, double x) {
    return x == 0 ? sum : sum + std::exp(q * std::log(std::abs(x)));
  });
}

double objective(const Matrix& X, const Vector& y, const Vector& w, double lambda, double q) {
  const Vector fitted = X * w;
  return fitted.dot(fitted) - 2 * fitted.dot(y) + y.dot(y) + lambda * penalty(w, q);
}

double soft_threshold(double z, double t) { return std::abs(z) <= t ? 0 : z * (1 - t / std::abs(z)); }

// Newton's method on u = log|w|, in which the slope's equation is convex: from |z| it falls to the last root.
double lq_shrink(double z, double t, double q) {
  if (z == 0 || t == 0) return z;
  if (q == 1) return soft_threshold(z, t / 2);
  double w = std::abs(z);
  for (int k = 0; k < 100; ++k) {
    const double pull = t * q * std::pow(w, q - 1) / 2;
    const double rate = w + (q - 1) * pull;
    if (rate <= 0) return 0;
    const double step = (w + pull - std::abs(z)) / rate;
    w *= std::exp(-step);
    if (step < 1e-14) break;
  }
  return t * std::pow(w, q) < w * (2 * std::abs(z) - w) ? std::copysign(w, z) : 0;
}

}  // namespace sparsity
