#include "sparsity.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace sparsity {
namespace {

Vector project(const Vector& v, double budget, double q) {
  if (penalty(v, q) <= budget) return v;
  if (q == 2.0) return v * (std::sqrt(budget) / v.norm());

  Vector sizes = v.cwiseAbs();
  std::sort(sizes.begin(), sizes.end(), std::greater<>());
  double sum = 0.0, shift = 0.0;
  for (Eigen::Index k = 0; k < sizes.size(); ++k) {
    sum += sizes[k];
    const double candidate = (sum - budget) / (k + 1);
    if (sizes[k] > candidate) shift = candidate;
  }
  return v.unaryExpr([shift](double z) { return soft_threshold(z, shift); });
}

}  // namespace

Vector bridge(const Matrix& X, const Vector& y, double lambda, double q) {
  const Vector norms = X.colwise().squaredNorm();
  Vector w = X.colPivHouseholderQr().solve(y);
  Vector r = y - X * w;
  double moved = 1.0;
  for (int k = 0; k < 100'000 && moved > 1e-10; ++k) {
    moved = 0.0;
    for (Eigen::Index j = 0; j < w.size(); ++j) {
      const double next = lq_shrink(w[j] + X.col(j).dot(r) / norms[j], lambda / norms[j], q);
      r -= (next - w[j]) * X.col(j);
      moved = std::max(moved, std::abs(next - w[j]));
      w[j] = next;
    }
  }
  return w;
}

Vector best_subset(const Matrix& X, const Vector& y, double lambda) {
  Vector best = Vector::Zero(X.cols());
  for (unsigned bits = 1; bits < (1u << X.cols()); ++bits) {
    std::vector<int> support;
    for (int j = 0; j < X.cols(); ++j) {
      if (bits >> j & 1u) support.push_back(j);
    }
    const Matrix Xs = X(Eigen::all, support);
    const Vector coefficients = Xs.colPivHouseholderQr().solve(y);
    Vector w = Vector::Zero(X.cols());
    w(support) = coefficients;
    if (objective(X, y, w, lambda, 0.0) < objective(X, y, best, lambda, 0.0)) best = w;
  }
  return best;
}

// Projected gradient descent.
Vector constrained(const Matrix& X, const Vector& y, double budget, double q) {
  const Matrix G = X.transpose() * X;
  const Vector b = X.transpose() * y;
  const double step = 1.0 / G.selfadjointView<Eigen::Lower>().operatorNorm();
  Vector w = Vector::Zero(X.cols());
  for (int k = 0; k < 500'000; ++k) {
    const Vector previous = w;
    w = project(w - step * (G * w - b), budget, q);
    if ((w - previous).lpNorm<Eigen::Infinity>() <= 1e-11) break;
  }
  return w;
}

}  // namespace sparsity
