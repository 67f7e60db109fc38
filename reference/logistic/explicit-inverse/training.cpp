// The weight-decay form of the update, and Newton's step with the inverse written out.
#include <cmath>

#include "logistic.hpp"

namespace logistic {

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
  const auto m = static_cast<double>(y.size());
  Vector decay = Vector::Constant(start.size(), 1 - alpha * lambda / m);
  decay(0) = 1;
  Fit fit{start, {penalized_cost(X, y, start, lambda)}};
  for (int k = 1; k <= stop.max_iterations; ++k) {
    const Vector error = sigmoid(X * fit.theta) - y;
    fit.theta = decay.cwiseProduct(fit.theta) - alpha / m * X.transpose() * error;
    fit.history.push_back(penalized_cost(X, y, fit.theta, lambda));
    if (std::abs(fit.history[k] - fit.history[k - 1]) < stop.tolerance) break;
  }
  return fit;
}

Fit newton(const Matrix& X, const Vector& y, const Vector& start, double lambda, const Stop& stop) {
  Fit fit{start, {penalized_cost(X, y, start, lambda)}};
  for (int k = 1; k <= stop.max_iterations; ++k) {
    fit.theta -=
        penalized_hessian(X, fit.theta, lambda).inverse() * penalized_gradient(X, y, fit.theta, lambda);
    fit.history.push_back(penalized_cost(X, y, fit.theta, lambda));
    if (std::abs(fit.history[k] - fit.history[k - 1]) < stop.tolerance) break;
  }
  return fit;
}

}  // namespace logistic
