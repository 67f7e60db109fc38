#include <cmath>

#include "loops.hpp"
#include "sparsity.hpp"

namespace sparsity {

double penalty(const Vector& w, double q) {
  double sum = 0;
  for (const double weight : w) {
    if (q > 0) {
      sum += std::pow(std::fabs(weight), q);
    } else if (weight != 0) {
      sum += 1;
    }
  }
  return sum;
}

double objective(const Matrix& X, const Vector& y, const Vector& w, double lambda, double q) {
  double sum = lambda * penalty(w, q);
  for (int i = 0; i < X.rows(); i++) sum += std::pow(y[i] - predict_row(X, w, i), 2);
  return sum;
}

double soft_threshold(double z, double t) {
  if (z > t) return z - t;
  if (z < -t) return z + t;
  return 0;
}

double lq_shrink(double z, double t, double q) {
  if (z < 0) return -lq_shrink(-z, t, q);
  if (z == 0 || t == 0) return z;
  if (q == 1) return soft_threshold(z, t / 2);
  if (q == 2) return z / (t + 1);
  if (q < 1) {
    // The fixed point of the slope's equation, from above.
    double w = z;
    for (int i = 0; i < 60 && w > 0; i++) w = z - t * q * std::pow(w, q - 1) / 2;
    return w > 0 && (w - z) * (w - z) + t * std::pow(w, q) < z * z ? w : 0;
  }
  double w = z / 2;
  for (int i = 2; i < 50; i++) w += std::ldexp(w + t * q * std::pow(w, q - 1) / 2 > z ? -z : z, -i);
  return w;
}

}  // namespace sparsity
