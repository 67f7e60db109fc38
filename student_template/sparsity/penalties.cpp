// Replace each function's two lines with your own code. sparsity.hpp has the formulas.
#include <cmath>
#include <stdexcept>
#include <tuple>

#include "sparsity.hpp"

namespace sparsity {

// The sum of |wⱼ|^q. For q = 0, the number of weights that are not zero.
double penalty(const Vector& w, double q) {
  std::ignore = std::tie(w, q);
  throw std::logic_error("penalty is not written yet");
}

// The squared residuals, summed, plus λ times the penalty. There is no ½ and no 1/m.
double objective(const Matrix& X, const Vector& y, const Vector& w, double lambda, double q) {
  std::ignore = std::tie(X, y, w, lambda, q);
  throw std::logic_error("objective is not written yet");
}

// z moved towards zero by t, but not past it.
double soft_threshold(double z, double t) {
  std::ignore = std::tie(z, t);
  throw std::logic_error("soft_threshold is not written yet");
}

// The w with the least (w − z)² + t|w|^q. For q < 1 there may be two dips: take the lower.
double lq_shrink(double z, double t, double q) {
  std::ignore = std::tie(z, t, q);
  throw std::logic_error("lq_shrink is not written yet");
}

}  // namespace sparsity
