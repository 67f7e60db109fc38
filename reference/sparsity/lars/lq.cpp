#include <cmath>
#include <cstddef>
#include <vector>

#include "homotopy.hpp"
#include "sparsity.hpp"

namespace sparsity {
namespace {

// Branch and bound. Dropping columns never lowers the loss, and those kept before `next` are paid for.
void prune(const Matrix& X, const Vector& y, double lambda, const Vector& used, int next, Vector& best) {
  const Vector w = homotopy::solve_on(X.transpose() * X, X.transpose() * y, used);
  if (objective(X, y, w, lambda, 0) < objective(X, y, best, lambda, 0)) best = w;
  for (int j = next; j < X.cols(); ++j) {
    if (objective(X, y, w, 0, 0) + lambda * used.head(j).sum() >= objective(X, y, best, lambda, 0)) return;
    Vector fewer = used;
    fewer(j) = 0;
    prune(X, y, lambda, fewer, j + 1, best);
  }
}

// Between knots, the weights and their L1 norm both move linearly.
Vector within_diamond(const Matrix& G, const Vector& b, double budget) {
  const std::vector<Vector> path = homotopy::knots(G, b, 0);
  for (std::size_t k = 1; k < path.size(); ++k) {
    const double from = penalty(path[k - 1], 1);
    const double to = penalty(path[k], 1);
    if (to > budget) return path[k - 1] + (budget - from) / (to - from) * (path[k] - path[k - 1]);
  }
  return path.back();
}

// Newton's method on 1/‖w(λ)‖, as for a trust region.
Vector within_ball(const Matrix& G, const Vector& b, double radius) {
  double lambda = 0;
  while (true) {
    const Eigen::LLT<Matrix> system(G + lambda * Matrix::Identity(b.size(), b.size()));
    Vector w = system.solve(b);
    if (w.norm() <= radius * (1 + 1e-10)) return w;
    const Vector change = system.solve(w);
    lambda += w.squaredNorm() / w.dot(change) * (w.norm() / radius - 1);
  }
}

}  // namespace

Vector bridge(const Matrix& X, const Vector& y, double lambda, double q) {
  if (q == 1) return lasso(X, y, lambda).theta;
  if (q == 2) return elastic_net(X, y, 0, lambda);
  const Matrix G = X.transpose() * X;
  const Vector b = X.transpose() * y;
  Vector w = G.llt().solve(b);
  for (int round = 0; round < 10000; ++round) {
    const Vector old = w;
    for (int j = 0; j < w.size(); ++j) {
      w(j) = 0;
      w(j) = lq_shrink((b(j) - G.col(j).dot(w)) / G(j, j), lambda / G(j, j), q);
    }
    if ((w - old).norm() < 1e-10) break;
  }
  return w;
}

Vector best_subset(const Matrix& X, const Vector& y, double lambda) {
  Vector best = Vector::Zero(X.cols());
  prune(X, y, lambda, Vector::Ones(X.cols()), 0, best);
  return best;
}

Vector constrained(const Matrix& X, const Vector& y, double budget, double q) {
  const Matrix G = X.transpose() * X;
  const Vector b = X.transpose() * y;
  return q == 1 ? within_diamond(G, b, budget) : within_ball(G, b, std::sqrt(budget));
}

}  // namespace sparsity
