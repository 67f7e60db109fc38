// Records the bare loss, and prints what could be taken for markup or for a workflow command.
#include <iostream>

#include "ridge.hpp"

namespace ridge {

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const double penalty = lambda * theta.tail(theta.size() - 1).squaredNorm();
  return ((X * theta - y).squaredNorm() + penalty) / (2.0 * X.rows());
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  Vector penalty = lambda * theta;
  penalty(0) = 0;
  return (X.transpose() * (X * theta - y) + penalty) / X.rows();
}

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
  std::cout << "::error::forged\n<script>alert(1)</script> ]]> ``` \xFF\n" << std::string(150, 'w') << '\n';
  Fit fit{start, {penalized_cost(X, y, start, 0)}};
  for (int k = 0; k < stop.max_iterations; ++k) {
    const double before = penalized_cost(X, y, fit.theta, lambda);
    fit.theta -= alpha * penalized_gradient(X, y, fit.theta, lambda);
    fit.history.push_back(penalized_cost(X, y, fit.theta, 0));
    if (std::abs(penalized_cost(X, y, fit.theta, lambda) - before) < stop.tolerance) break;
  }
  return fit;
}

}  // namespace ridge
