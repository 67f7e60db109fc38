#include <cmath>

#include "ridge.hpp"

namespace ridge {

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const Eigen::ArrayXd error = (X * theta).array() - y.array();
  const double reg = theta.tail(theta.size() - 1).array().square().sum();
  return (error.pow(2).sum() + lambda * reg) / (2.0 * y.size());
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const double m = static_cast<double>(X.rows());
  const Eigen::Index n = theta.size() - 1;
  Vector grad = X.transpose() * (X * theta - y) / m;
  grad.tail(n) += (lambda / m) * theta.tail(n);
  return grad;
}

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
  Vector theta = start;
  std::vector<double> costs{penalized_cost(X, y, theta, lambda)};
  for (int it = 0; it < stop.max_iterations; ++it) {
    theta -= alpha * penalized_gradient(X, y, theta, lambda);
    const double previous = costs.back();
    costs.push_back(penalized_cost(X, y, theta, lambda));
    if (std::fabs(costs.back() - previous) < stop.tolerance) break;
  }
  return {theta, costs};
}

}  // namespace ridge
