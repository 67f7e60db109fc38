#include "prox.hpp"
#include "sparsity.hpp"

namespace sparsity {

Fit lasso(const Matrix& X, const Vector& y, double lambda) {
  const double step = 0.5 / prox::top_eigenvalue(X);
  std::vector<double> history{y.squaredNorm()};
  const Vector result = prox::settle(Vector::Zero(X.cols()), [&](const Vector& w) {
    Vector next = prox::shrink(w - step * 2.0 * X.transpose() * (X * w - y), step * lambda);
    history.push_back(objective(X, y, next, lambda, 1.0));
    return next;
  });
  return {result, history};
}

double lambda_max(const Matrix& X, const Vector& y) { return (2.0 * X.transpose() * y).lpNorm<Eigen::Infinity>(); }

Matrix lasso_path(const Matrix& X, const Vector& y, const Vector& lambdas) {
  Matrix path = Matrix::Zero(X.cols(), lambdas.size());
  for (Eigen::Index k = 0; k < path.cols(); ++k) path.col(k) = elastic_net(X, y, lambdas[k], 0.0);
  return path;
}

Vector elastic_net(const Matrix& X, const Vector& y, double l1, double l2) {
  const double L = 2.0 * (prox::top_eigenvalue(X) + l2);
  return prox::settle(Vector::Zero(X.cols()), [&](const Vector& w) {
    const Vector grad = 2.0 * (X.transpose() * (X * w - y)) + 2.0 * l2 * w;
    return prox::shrink(w - grad / L, l1 / L);
  });
}

Vector logistic_lasso(const Matrix& X, const Vector& y, double lambda) {
  const double step = 4.0 / prox::top_eigenvalue(X);
  return prox::settle(Vector::Zero(X.cols()), [&](const Vector& w) {
    const Vector p = (1.0 + (-X * w).array().exp()).inverse();
    return prox::shrink(w - step * (X.transpose() * (p - y)), step * lambda);
  });
}

}  // namespace sparsity
