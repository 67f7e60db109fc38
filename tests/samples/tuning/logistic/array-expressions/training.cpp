#include <cmath>
#include <functional>

#include "logistic.hpp"

namespace logistic {
namespace {

Fit iterate(const Matrix& X, const Vector& y, const Vector& start, double lambda, const Stop& stop,
            const std::function<Vector(const Vector&)>& step) {
  Fit fit{start, {penalized_cost(X, y, start, lambda)}};
  for (int k = 0; k < stop.max_iterations; ++k) {
    fit.theta -= step(fit.theta);
    const double cost = penalized_cost(X, y, fit.theta, lambda);
    const double change = std::abs(cost - fit.history.back());
    fit.history.push_back(cost);
    if (change < stop.tolerance) break;
  }
  return fit;
}

}  // namespace

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
  return iterate(X, y, start, lambda, stop,
                 [&](const Vector& t) -> Vector { return alpha * penalized_gradient(X, y, t, lambda); });
}

Fit newton(const Matrix& X, const Vector& y, const Vector& start, double lambda, const Stop& stop) {
  return iterate(X, y, start, lambda, stop, [&](const Vector& t) -> Vector {
    return penalized_hessian(X, t, lambda).ldlt().solve(penalized_gradient(X, y, t, lambda));
  });
}

}  // namespace logistic
