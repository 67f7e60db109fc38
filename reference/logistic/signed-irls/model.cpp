// Labels of ±1, so that everything is a function of the margin ±xᵀθ, and the sigmoid as a tanh.
#include <cmath>

#include "logistic.hpp"

namespace logistic {
namespace {

Vector signs(const Vector& y) { return 2 * y.array() - 1; }

Matrix from_degree(int i, const Vector& u, const Vector& v) {
  Matrix block = Matrix::Ones(u.size(), i + 1);
  for (int j = 0; j <= i; ++j) {
    for (int factor = 0; factor < i; ++factor) block.col(j).array() *= (factor < j ? v : u).array();
  }
  return block;
}

}  // namespace

Vector sigmoid(const Vector& z) { return 0.5 + 0.5 * (z.array() / 2).tanh(); }

Matrix map_features(const Vector& u, const Vector& v, int degree) {
  Matrix features(u.size(), 0);
  for (int i = 0; i <= degree; ++i) {
    features.conservativeResize(Eigen::NoChange, features.cols() + i + 1);
    features.rightCols(i + 1) = from_degree(i, u, v);
  }
  return features;
}

Vector predict(const Matrix& X, const Vector& theta) { return sigmoid(X * theta).array().round(); }

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const Vector margins = signs(y).cwiseProduct(X * theta);
  double total = lambda / 2 * theta.tail(theta.size() - 1).squaredNorm();
  for (const double t : margins) total += t > 0 ? std::log1p(std::exp(-t)) : std::log1p(std::exp(t)) - t;
  return total / static_cast<double>(y.size());
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const Matrix signed_rows = signs(y).asDiagonal() * X;
  Vector gradient = -signed_rows.transpose() * sigmoid(-signed_rows * theta);
  gradient.tail(theta.size() - 1) += lambda * theta.tail(theta.size() - 1);
  return gradient / static_cast<double>(y.size());
}

// h(1 − h) = 1 / (2 cosh(z/2))²
Matrix penalized_hessian(const Matrix& X, const Vector& theta, double lambda) {
  const Vector z = X * theta;
  const Vector roots = 0.5 / (z.array() / 2).cosh();
  const Matrix scaled = roots.asDiagonal() * X;
  Matrix H = scaled.transpose() * scaled;
  H.diagonal().tail(X.cols() - 1).array() += lambda;
  return H / static_cast<double>(X.rows());
}

}  // namespace logistic
