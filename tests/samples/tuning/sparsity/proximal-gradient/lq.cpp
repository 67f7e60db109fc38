#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "prox.hpp"
#include "sparsity.hpp"

namespace sparsity {
namespace {

Vector project(const Vector& v, double budget, double q) {
  if (penalty(v, q) <= budget) return v;
  if (q == 2.0) return std::sqrt(budget) * v.normalized();
  Vector sorted = v.cwiseAbs();
  std::sort(sorted.data(), sorted.data() + sorted.size(), std::greater<double>());
  double level = 0.0;
  for (int k = 1; k <= sorted.size(); ++k) level = std::max(level, (sorted.head(k).sum() - budget) / k);
  return prox::shrink(v, level);
}

}  // namespace

Vector bridge(const Matrix& X, const Vector& y, double lambda, double q) {
  const Vector norms = X.colwise().squaredNorm();
  return prox::settle(X.colPivHouseholderQr().solve(y), [&](Vector w) {
    Vector r = y - X * w;
    for (Eigen::Index j = 0; j < w.size(); ++j) {
      r += w[j] * X.col(j);
      w[j] = lq_shrink(r.dot(X.col(j)) / norms[j], lambda / norms[j], q);
      r -= w[j] * X.col(j);
    }
    return w;
  });
}

Vector best_subset(const Matrix& X, const Vector& y, double lambda) {
  Vector best = Vector::Zero(X.cols());
  double least = y.squaredNorm();
  for (unsigned bits = 1; bits < 1u << X.cols(); ++bits) {
    std::vector<int> keep;
    for (int j = 0; j < X.cols(); ++j)
      if (bits >> j & 1u) keep.push_back(j);
    const Matrix S = X(Eigen::all, keep);
    const Vector beta = S.colPivHouseholderQr().solve(y);
    const double value = (S * beta - y).squaredNorm() + lambda * keep.size();
    if (value < least) {
      least = value;
      best.setZero();
      best(keep) = beta;
    }
  }
  return best;
}

Vector constrained(const Matrix& X, const Vector& y, double budget, double q) {
  const double L = prox::top_eigenvalue(X);
  return prox::settle(Vector::Zero(X.cols()),
                      [&](const Vector& w) { return project(w - X.transpose() * (X * w - y) / L, budget, q); });
}

}  // namespace sparsity
