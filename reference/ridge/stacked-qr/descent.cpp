// The cost as a quadratic form, ½ θᵀHθ − bᵀθ + c, worked out once for the whole descent.
#include <cmath>

#include "ridge.hpp"

namespace ridge {
namespace {

class Quadratic {
 public:
  Quadratic(const Matrix& X, const Vector& y, double lambda)
      : m_(static_cast<double>(X.rows())), H_(X.transpose() * X), b_(X.transpose() * y), c_(y.squaredNorm()) {
    H_.diagonal().tail(X.cols() - 1).array() += lambda;
  }

  double value(const Vector& theta) const { return (theta.dot(H_ * theta - 2 * b_) + c_) / (2 * m_); }
  Vector slope(const Vector& theta) const { return (H_ * theta - b_) / m_; }

 private:
  double m_;
  Matrix H_;
  Vector b_;
  double c_;
};

}  // namespace

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  return Quadratic(X, y, lambda).value(theta);
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  return Quadratic(X, y, lambda).slope(theta);
}

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
  const Quadratic cost(X, y, lambda);
  Fit fit{start, {cost.value(start)}};
  while (std::ssize(fit.history) <= stop.max_iterations) {
    const double last = fit.history.back();
    fit.theta -= alpha * cost.slope(fit.theta);
    if (std::abs(fit.history.emplace_back(cost.value(fit.theta)) - last) < stop.tolerance) break;
  }
  return fit;
}

}  // namespace ridge
