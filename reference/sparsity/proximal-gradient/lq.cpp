#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <span>

#include "proximal.hpp"
#include "sparsity.hpp"

namespace sparsity {
namespace {

// The nearest point within the budget.
Vector project(const Vector& v, double budget, double q) {
  if (penalty(v, q) <= budget) return v;
  if (q == 2) return std::sqrt(budget) * v.normalized();
  Vector sizes = v.cwiseAbs();
  std::ranges::sort(std::span(sizes.data(), sizes.size()), std::greater{});
  double level = 0;
  for (int k = 1; k <= sizes.size(); ++k) level = std::max(level, (sizes.head(k).sum() - budget) / k);
  return proximal::shrink(v, level);
}

}  // namespace

Vector bridge(const Matrix& X, const Vector& y, double lambda, double q) {
  if (q >= 1) {
    return proximal::minimise(X, y, [&](Vector v, double step) {
      for (double& entry : v) entry = lq_shrink(entry, 2 * step * lambda, q);
      return v;
    });
  }
  return proximal::fixed_point(X.colPivHouseholderQr().solve(y), [&](Vector w) {
    for (Eigen::Index j = 0; j < w.size(); ++j) {
      const double length = X.col(j).squaredNorm();
      w[j] = lq_shrink(w[j] + X.col(j).dot(y - X * w) / length, lambda / length, q);
    }
    return w;
  });
}

// An unused column is zeroed, and gets a 1 on the diagonal.
Vector best_subset(const Matrix& X, const Vector& y, double lambda) {
  std::map<double, Vector> by_objective;
  for (int bits = 0; bits < 1 << X.cols(); ++bits) {
    Vector used(X.cols());
    for (int j = 0; j < X.cols(); ++j) used[j] = bits >> j & 1;
    const Matrix S = X * used.asDiagonal();
    Matrix A = S.transpose() * S;
    A.diagonal() += Vector::Ones(X.cols()) - used;
    const Vector w = A.inverse() * S.transpose() * y;
    by_objective[objective(X, y, w, lambda, 0)] = w;
  }
  return by_objective.begin()->second;
}

Vector constrained(const Matrix& X, const Vector& y, double budget, double q) {
  return proximal::minimise(X, y, [&](const Vector& v, double /*step*/) { return project(v, budget, q); });
}

}  // namespace sparsity
