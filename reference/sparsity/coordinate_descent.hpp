// Coordinate descent, which serves the lasso, the elastic net and every other q alike.
#pragma once

#include "sparsity.hpp"

namespace sparsity {

inline constexpr int kMaxSteps = 100000;
inline constexpr double kSettled = 1e-10;

// Repeats w ← step(w) until no weight moves.
Vector settle(Vector w, auto step) {
  for (int k = 0; k < kMaxSteps; ++k) {
    const Vector before = w;
    w = step(before);
    if ((w - before).cwiseAbs().maxCoeff() <= kSettled) break;
  }
  return w;
}

// λ Σ |wⱼ|^q + l2 Σ wⱼ²
struct Price {
  double lambda;
  double q;
  double l2 = 0;
};

// Moves each weight in turn to its best value. With r the residual that the other weights leave, the
// objective is a (wⱼ − ρ/a)² + λ |wⱼ|^q plus a constant, where ρ = xⱼᵀr and a = ‖xⱼ‖² + l2.
inline Vector sweep(const Matrix& X, const Vector& y, Vector w, const Price& price) {
  Vector r = y - X * w;
  for (Eigen::Index j = 0; j < w.size(); ++j) {
    r += w(j) * X.col(j);
    const double rho = X.col(j).dot(r);
    const double a = X.col(j).squaredNorm() + price.l2;
    w(j) = lq_shrink(rho / a, price.lambda / a, price.q);
    r -= w(j) * X.col(j);
  }
  return w;
}

inline Vector coordinate_descent(const Matrix& X, const Vector& y, const Vector& start, const Price& price) {
  return settle(start, [&](const Vector& w) { return sweep(X, y, w, price); });
}

}  // namespace sparsity
