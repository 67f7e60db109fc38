// One loop for both methods, with Newton's system solved by elimination.
#include <cmath>

#include "logistic.hpp"

using Eigen::Index;
using logistic::Fit;
using logistic::Matrix;
using logistic::Stop;
using logistic::Vector;

namespace {

// A is positive definite, so no row needs swapping.
Vector eliminate(Matrix A, Vector b) {
  for (Index pivot = 0; pivot < b.size(); ++pivot) {
    for (Index row = 0; row < b.size(); ++row) {
      if (row == pivot) continue;
      const double factor = A(row, pivot) / A(pivot, pivot);
      for (Index col = pivot; col < b.size(); ++col) A(row, col) -= factor * A(pivot, col);
      b[row] -= factor * b[pivot];
    }
  }
  for (Index row = 0; row < b.size(); ++row) b[row] /= A(row, row);
  return b;
}

Fit train(const Matrix& X, const Vector& y, Vector theta, double lambda, double alpha, bool use_curvature,
          const Stop& stop) {
  std::vector<double> costs(1, logistic::penalized_cost(X, y, theta, lambda));
  bool settled = false;
  for (int left = stop.max_iterations; left > 0 && !settled; --left) {
    Vector direction = logistic::penalized_gradient(X, y, theta, lambda);
    if (use_curvature) direction = eliminate(logistic::penalized_hessian(X, theta, lambda), direction);
    for (Index j = 0; j < theta.size(); ++j) theta[j] -= alpha * direction[j];
    const double cost = logistic::penalized_cost(X, y, theta, lambda);
    settled = std::fabs(costs.back() - cost) < stop.tolerance;
    costs.push_back(cost);
  }
  return {theta, costs};
}

}  // namespace

Fit logistic::gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda,
                               double alpha, const Stop& stop) {
  return train(X, y, start, lambda, alpha, false, stop);
}

Fit logistic::newton(const Matrix& X, const Vector& y, const Vector& start, double lambda, const Stop& stop) {
  return train(X, y, start, lambda, 1, true, stop);
}
