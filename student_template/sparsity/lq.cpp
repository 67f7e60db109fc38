// Replace each function's two lines with your own code. sparsity.hpp has the formulas.
#include <cmath>
#include <stdexcept>
#include <tuple>

#include "sparsity.hpp"

namespace sparsity {

// The best fit when each weight pays λ|wⱼ|^q. For q < 1: cyclic coordinate descent from least squares.
Vector bridge(const Matrix& X, const Vector& y, double lambda, double q) {
  std::ignore = std::tie(X, y, lambda, q);
  throw std::logic_error("bridge is not written yet");
}

// The best fit of all when each weight that is not zero pays λ.
Vector best_subset(const Matrix& X, const Vector& y, double lambda) {
  std::ignore = std::tie(X, y, lambda);
  throw std::logic_error("best_subset is not written yet");
}

// The best fit whose penalty is at most the budget, for q = 1 or 2.
Vector constrained(const Matrix& X, const Vector& y, double budget, double q) {
  std::ignore = std::tie(X, y, budget, q);
  throw std::logic_error("constrained is not written yet");
}

}  // namespace sparsity
