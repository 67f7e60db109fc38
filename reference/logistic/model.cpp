#include <algorithm>
#include <cmath>

#include "l2_penalty.hpp"
#include "logistic.hpp"

namespace logistic {
namespace {

// Far below 0 the exponential overflows to infinity, and the quotient is rightly 0.
double probability(double z) { return 1 / (1 + std::exp(-z)); }

// log(1 + e^z), with the larger term taken out of the logarithm so that nothing overflows.
double softplus(double z) { return std::max(z, 0.0) + std::log1p(std::exp(-std::abs(z))); }

// −y log h − (1 − y) log(1 − h), without forming h, which rounds to 0 or 1.
double cross_entropy(double z, double y) { return y * softplus(-z) + (1 - y) * softplus(z); }

}  // namespace

Vector sigmoid(const Vector& z) { return z.unaryExpr(&probability); }

Matrix map_features(const Vector& u, const Vector& v, int degree) {
  Matrix features(u.size(), (degree + 1) * (degree + 2) / 2);
  for (Eigen::Index row = 0; row < u.size(); ++row) {
    int column = 0;
    for (int i = 0; i <= degree; ++i) {
      for (int j = 0; j <= i; ++j) features(row, column++) = std::pow(u(row), i - j) * std::pow(v(row), j);
    }
  }
  return features;
}

Vector predict(const Matrix& X, const Vector& theta) {
  Vector labels = X * theta;
  for (double& z : labels) z = z >= 0 ? 1 : 0;
  return labels;
}

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const auto m = static_cast<double>(X.rows());
  const Vector z = X * theta;
  double loss = 0;
  for (Eigen::Index i = 0; i < z.size(); ++i) loss += cross_entropy(z(i), y(i)) / m;
  return loss + course::l2_penalty(theta, lambda, m);
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const auto m = static_cast<double>(X.rows());
  const Vector residual = sigmoid(X * theta) - y;
  const Vector loss_gradient = X.transpose() * residual / m;
  return loss_gradient + course::l2_penalty_gradient(theta, lambda, m);
}

Matrix penalized_hessian(const Matrix& X, const Vector& theta, double lambda) {
  const auto m = static_cast<double>(X.rows());
  Vector weights = sigmoid(X * theta);
  for (double& h : weights) h = h * (1 - h);
  const Matrix loss_hessian = X.transpose() * weights.asDiagonal() * X / m;
  Matrix D = Matrix::Identity(X.cols(), X.cols());
  D(0, 0) = 0;
  return loss_hessian + lambda / m * D;
}

}  // namespace logistic
