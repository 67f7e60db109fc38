#include <bit>
#include <cmath>

#include "bisect.hpp"
#include "coordinate_descent.hpp"
#include "sparsity.hpp"

namespace sparsity {
namespace {

// (XᵀX + λI)⁻¹ Xᵀy
Vector ridge(const Matrix& X, const Vector& y, double lambda) {
  Matrix A = X.transpose() * X;
  A.diagonal().array() += lambda;
  return A.ldlt().solve(X.transpose() * y);
}

Vector least_squares(const Matrix& X, const Vector& y) { return ridge(X, y, 0); }

// Least squares on the columns whose bits are set in `subset`. The other weights are zero.
Vector fit_subset(const Matrix& X, const Vector& y, unsigned subset) {
  Matrix pick = Matrix::Zero(X.cols(), std::popcount(subset));
  for (int j = 0, k = 0; j < X.cols(); ++j) {
    if ((subset >> j & 1U) != 0) pick(j, k++) = 1;
  }
  return pick * least_squares(X * pick, y);
}

}  // namespace

Vector bridge(const Matrix& X, const Vector& y, double lambda, double q) {
  return coordinate_descent(X, y, least_squares(X, y), {lambda, q});
}

Vector best_subset(const Matrix& X, const Vector& y, double lambda) {
  const auto cost = [&](const Vector& w) { return objective(X, y, w, lambda, 0); };
  const unsigned all = (1U << X.cols()) - 1;
  Vector best = Vector::Zero(X.cols());
  for (unsigned subset = 1; subset <= all; ++subset) {
    const Vector w = fit_subset(X, y, subset);
    if (cost(w) < cost(best)) best = w;
  }
  return best;
}

// For q ≥ 1 this is the penalized fit at the least λ that keeps within the budget.
Vector constrained(const Matrix& X, const Vector& y, double budget, double q) {
  const auto affordable = [&](const Vector& w) { return penalty(w, q) <= budget; };
  Vector unconstrained = least_squares(X, y);
  if (affordable(unconstrained)) return unconstrained;

  const auto fit = [&](double lambda) { return q == 1 ? lasso(X, y, lambda).theta : ridge(X, y, lambda); };
  // Ridge's weights are no longer than ‖Xᵀy‖ / λ.
  const double ample = q == 1 ? lambda_max(X, y) : (X.transpose() * y).norm() / std::sqrt(budget);
  return fit(bisect(0, ample, [&](double lambda) { return affordable(fit(lambda)); }));
}

}  // namespace sparsity
