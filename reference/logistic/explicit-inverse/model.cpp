// The lecture's formulas on whole arrays.
#include "logistic.hpp"

namespace logistic {
namespace {

using Array = Eigen::ArrayXd;

// diag(0, 1, …, 1)
Matrix slopes_only(Eigen::Index size) {
  Matrix D = Matrix::Identity(size, size);
  D(0, 0) = 0;
  return D;
}

Array log_sigmoid(const Array& z) { return z.min(0.0) - (1 + (-z.abs()).exp()).log(); }

}  // namespace

Vector sigmoid(const Vector& z) { return 1 / (1 + (-z.array()).exp()); }

Matrix map_features(const Vector& u, const Vector& v, int degree) {
  Matrix features(u.size(), (degree + 1) * (degree + 2) / 2);
  for (int i = 0; i <= degree; ++i) {
    for (int j = 0; j <= i; ++j) features.col(i * (i + 1) / 2 + j) = u.array().pow(i - j) * v.array().pow(j);
  }
  return features;
}

Vector predict(const Matrix& X, const Vector& theta) {
  return (sigmoid(X * theta).array() >= 0.5).cast<double>();
}

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const Array z = X * theta;
  const double likelihood = (y.array() * log_sigmoid(z) + (1 - y.array()) * log_sigmoid(-z)).sum();
  return (lambda / 2 * theta.dot(slopes_only(X.cols()) * theta) - likelihood) / static_cast<double>(y.size());
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const Vector sum = X.transpose() * (sigmoid(X * theta) - y) + lambda * slopes_only(X.cols()) * theta;
  return sum / static_cast<double>(y.size());
}

Matrix penalized_hessian(const Matrix& X, const Vector& theta, double lambda) {
  const Vector h = sigmoid(X * theta);
  Matrix sum = lambda * slopes_only(X.cols());
  for (Eigen::Index i = 0; i < X.rows(); ++i) sum += h(i) * (1 - h(i)) * X.row(i).transpose() * X.row(i);
  return sum / static_cast<double>(X.rows());
}

}  // namespace logistic
