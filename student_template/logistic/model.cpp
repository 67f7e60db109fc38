// Replace each function's two lines with your own code. logistic.hpp has the formulas.
#include <cmath>
#include <stdexcept>
#include <tuple>

#include "logistic.hpp"

namespace logistic {

// One probability per score, even for scores of ±1000.
Vector sigmoid(const Vector& z) {
  std::ignore = std::tie(z);
  throw std::logic_error("sigmoid is not written yet");
}

// One row per point, with the columns 1, u, v, u², uv, v², … up to the given degree.
Matrix map_features(const Vector& u, const Vector& v, int degree) {
  std::ignore = std::tie(u, v, degree);
  throw std::logic_error("map_features is not written yet");
}

// One label, 0 or 1, per row of X.
Vector predict(const Matrix& X, const Vector& theta) {
  std::ignore = std::tie(X, theta);
  throw std::logic_error("predict is not written yet");
}

// The mean cross-entropy plus the penalty, even for scores of ±1000. The intercept is free.
double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  std::ignore = std::tie(X, y, theta, lambda);
  throw std::logic_error("penalized_cost is not written yet");
}

// One partial derivative of penalized_cost per weight.
Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  std::ignore = std::tie(X, y, theta, lambda);
  throw std::logic_error("penalized_gradient is not written yet");
}

// One second derivative of penalized_cost per pair of weights. It does not depend on the labels.
Matrix penalized_hessian(const Matrix& X, const Vector& theta, double lambda) {
  std::ignore = std::tie(X, theta, lambda);
  throw std::logic_error("penalized_hessian is not written yet");
}

}  // namespace logistic
