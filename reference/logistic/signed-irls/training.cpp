// Newton's method as iteratively reweighted least squares: no gradient and no Hessian is formed.
#include <cmath>
#include <functional>

#include "logistic.hpp"

namespace logistic {
namespace {

Fit repeat(const Matrix& X, const Vector& y, const Vector& start, double lambda, const Stop& stop,
           const std::function<Vector(const Vector&)>& improve) {
  Fit fit{start, {penalized_cost(X, y, start, lambda)}};
  while (std::ssize(fit.history) <= stop.max_iterations) {
    const double last = fit.history.back();
    fit.theta = improve(fit.theta);
    if (std::abs(fit.history.emplace_back(penalized_cost(X, y, fit.theta, lambda)) - last) < stop.tolerance)
      break;
  }
  return fit;
}

// The ridge fit to the working response z + (y − h)/w with weights w = h(1 − h), by QR of the stacked matrix.
Vector reweighted_fit(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const Vector z = X * theta;
  const Vector h = sigmoid(z);
  Matrix stacked = Matrix::Zero(X.rows() + X.cols(), X.cols());
  Vector response = Vector::Zero(stacked.rows());
  for (Eigen::Index i = 0; i < X.rows(); ++i) {
    const double root = std::sqrt(h(i) * (1 - h(i)));
    stacked.row(i) = root * X.row(i);
    response(i) = root * z(i) + (y(i) - h(i)) / root;
  }
  for (Eigen::Index j = 1; j < X.cols(); ++j) stacked(X.rows() + j, j) = std::sqrt(lambda);
  return stacked.colPivHouseholderQr().solve(response);
}

}  // namespace

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
  return repeat(X, y, start, lambda, stop, [&](const Vector& theta) -> Vector {
    return theta - alpha * penalized_gradient(X, y, theta, lambda);
  });
}

Fit newton(const Matrix& X, const Vector& y, const Vector& start, double lambda, const Stop& stop) {
  return repeat(X, y, start, lambda, stop,
                [&](const Vector& theta) { return reweighted_fit(X, y, theta, lambda); });
}

}  // namespace logistic
