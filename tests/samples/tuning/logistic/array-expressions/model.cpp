#include "logistic.hpp"

using Eigen::ArrayXd;
using Eigen::ArrayXXd;

namespace logistic {

Vector sigmoid(const Vector& z) {
  const ArrayXd e = (-z.array().abs()).exp();
  return (z.array() >= 0.0).select(1.0 / (1.0 + e), e / (1.0 + e)).matrix();
}

Matrix map_features(const Vector& u, const Vector& v, int degree) {
  ArrayXXd pu = ArrayXXd::Ones(u.size(), degree + 1), pv = pu;
  for (int d = 1; d <= degree; ++d) {
    pu.col(d) = pu.col(d - 1) * u.array();
    pv.col(d) = pv.col(d - 1) * v.array();
  }
  ArrayXXd out(u.size(), (degree + 1) * (degree + 2) / 2);
  for (int i = 0, c = 0; i <= degree; ++i)
    for (int j = 0; j <= i; ++j, ++c) out.col(c) = pu.col(i - j) * pv.col(j);
  return out.matrix();
}

Vector predict(const Matrix& X, const Vector& theta) {
  const Vector z = X * theta;
  return (z.array() >= 0.0).select(Vector::Ones(z.size()), Vector::Zero(z.size()));
}

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const ArrayXd z = (X * theta).array();
  const ArrayXd softplus = z.max(0.0) + (-z.abs()).exp().log1p();
  return (softplus - y.array() * z).mean() +
         0.5 * lambda * theta.tail(theta.size() - 1).array().square().sum() / X.rows();
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  const Eigen::Index n = X.cols() - 1;
  Vector g = X.transpose() * (sigmoid(X * theta) - y);
  g.tail(n) += lambda * theta.tail(n);
  return g / X.rows();
}

Matrix penalized_hessian(const Matrix& X, const Vector& theta, double lambda) {
  const ArrayXd p = sigmoid(X * theta).array();
  Matrix H = X.transpose() * (X.array().colwise() * (p * (1.0 - p))).matrix();
  H.diagonal().tail(X.cols() - 1).array() += lambda;
  return H / X.rows();
}

}  // namespace logistic
