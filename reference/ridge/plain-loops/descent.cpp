// The lecture's sums, one index at a time.
#include <cmath>

#include "prediction.hpp"
#include "ridge.hpp"

using Eigen::Index;

double ridge::penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  double total = squared_errors(X, y, theta);
  for (Index j = 1; j < theta.size(); ++j) total += lambda * theta[j] * theta[j];
  return total / 2 / static_cast<double>(X.rows());
}

ridge::Vector ridge::penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta,
                                        double lambda) {
  Vector gradient(theta.size());
  for (Index j = 0; j < theta.size(); ++j) {
    double sum = j == 0 ? 0 : lambda * theta[j];
    for (Index i = 0; i < X.rows(); ++i) sum += (prediction(X, i, theta) - y[i]) * X(i, j);
    gradient[j] = sum / static_cast<double>(X.rows());
  }
  return gradient;
}

ridge::Fit ridge::gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda,
                                   double alpha, const Stop& stop) {
  Vector theta = start;
  std::vector<double> costs(1, penalized_cost(X, y, theta, lambda));
  bool settled = false;
  for (int left = stop.max_iterations; left > 0 && !settled; --left) {
    const Vector gradient = penalized_gradient(X, y, theta, lambda);
    for (Index j = 0; j < theta.size(); ++j) theta[j] -= alpha * gradient[j];
    const double cost = penalized_cost(X, y, theta, lambda);
    settled = std::fabs(costs.back() - cost) < stop.tolerance;
    costs.push_back(cost);
  }
  return {theta, costs};
}
