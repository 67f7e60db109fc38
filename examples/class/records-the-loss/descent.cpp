#include <cmath>

#include "ridge.hpp"

namespace ridge {

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  double penalty = 0;
  for (int j = 1; j < theta.size(); j++) penalty += theta(j) * theta(j);
  return ((X * theta - y).squaredNorm() + lambda * penalty) / (2.0 * X.rows());
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  Vector gradient = X.transpose() * (X * theta - y);
  for (int j = 1; j < theta.size(); j++) gradient(j) += lambda * theta(j);
  return gradient / X.rows();
}

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
  Fit fit;
  fit.theta = start;
  fit.history.push_back(penalized_cost(X, y, start, 0));
  int k = 0;
  while (k < stop.max_iterations) {
    fit.theta -= alpha * penalized_gradient(X, y, fit.theta, lambda);
    fit.history.push_back(penalized_cost(X, y, fit.theta, 0));
    k++;
    if (std::abs(fit.history[k] - fit.history[k - 1]) < stop.tolerance) break;
  }
  return fit;
}

}  // namespace ridge
