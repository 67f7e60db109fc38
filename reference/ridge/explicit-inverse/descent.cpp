// The weight-decay form of the update.
#include <cmath>

#include "ridge.hpp"

namespace ridge {

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const Vector error = X * theta - y;
  const double slopes = theta.dot(theta) - theta(0) * theta(0);
  return (error.dot(error) + lambda * slopes) / (2.0 * static_cast<double>(y.size()));
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  Vector gradient = X.transpose() * (X * theta - y);
  gradient.tail(theta.size() - 1) += lambda * theta.tail(theta.size() - 1);
  return gradient / static_cast<double>(y.size());
}

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
  const auto m = static_cast<double>(y.size());
  Vector decay = Vector::Constant(start.size(), 1 - alpha * lambda / m);
  decay(0) = 1;
  Fit fit{start, {penalized_cost(X, y, start, lambda)}};
  for (int k = 1; k <= stop.max_iterations; ++k) {
    fit.theta = decay.cwiseProduct(fit.theta) - alpha / m * X.transpose() * (X * fit.theta - y);
    fit.history.push_back(penalized_cost(X, y, fit.theta, lambda));
    if (std::abs(fit.history[k] - fit.history[k - 1]) < stop.tolerance) break;
  }
  return fit;
}

}  // namespace ridge
