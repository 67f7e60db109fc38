#include "ridge.hpp"

#include <cmath>
#include <utility>

namespace ridge {
namespace {

[[nodiscard]] Vector without_intercept(Vector theta) {
  theta(0) = 0.0;
  return theta;
}

}  // namespace

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const auto m = static_cast<double>(X.rows());
  const auto residual = X * theta - y;
  return (residual.squaredNorm() + lambda * without_intercept(theta).squaredNorm()) / (2.0 * m);
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const auto m = static_cast<double>(X.rows());
  return (X.transpose() * (X * theta - y) + lambda * without_intercept(theta)) / m;
}

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda,
                     double alpha, const Stop& stop) {
  const auto cost = [&](const Vector& t) { return penalized_cost(X, y, t, lambda); };
  const auto [limit, tolerance] = stop;

  Fit fit{.theta = start, .history = {cost(start)}};
  for (int step = 0; step < limit; ++step) {
    const double before = fit.history.back();
    fit.theta -= alpha * penalized_gradient(X, y, fit.theta, lambda);
    const double after = fit.history.emplace_back(cost(fit.theta));
    if (std::abs(after - before) < tolerance) break;
  }
  return fit;
}

}  // namespace ridge
