#include "iterate.hpp"
#include "l2_penalty.hpp"
#include "ridge.hpp"

namespace ridge {

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const auto m = static_cast<double>(X.rows());
  const double loss = (X * theta - y).squaredNorm() / (2 * m);
  return loss + course::l2_penalty(theta, lambda, m);
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const auto m = static_cast<double>(X.rows());
  const Vector residual = X * theta - y;
  const Vector loss_gradient = X.transpose() * residual / m;
  return loss_gradient + course::l2_penalty_gradient(theta, lambda, m);
}

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
  return course::descend<Fit>(X, y, start, lambda, alpha, stop, penalized_cost, penalized_gradient);
}

}  // namespace ridge
