#include <algorithm>

#include "homotopy.hpp"
#include "sparsity.hpp"

namespace sparsity {

Fit lasso(const Matrix& X, const Vector& y, double lambda) {
  Fit fit;
  for (const Vector& w : homotopy::knots(X.transpose() * X, X.transpose() * y, lambda)) {
    fit.theta = w;
    fit.history.push_back(objective(X, y, w, lambda, 1));
  }
  return fit;
}

double lambda_max(const Matrix& X, const Vector& y) {
  const Vector b = X.transpose() * y;
  return 2 * std::max(b.maxCoeff(), -b.minCoeff());
}

Matrix lasso_path(const Matrix& X, const Vector& y, const Vector& lambdas) {
  Matrix rows(lambdas.size(), X.cols());
  for (int k = 0; k < lambdas.size(); ++k) rows.row(k) = lasso(X, y, lambdas(k)).theta;
  return rows.transpose();
}

Vector elastic_net(const Matrix& X, const Vector& y, double l1, double l2) {
  const Matrix G = X.transpose() * X + l2 * Matrix::Identity(X.cols(), X.cols());
  return homotopy::knots(G, X.transpose() * y, l1).back();
}

// IRLS: each round is an exact lasso on the loss's quadratic model.
Vector logistic_lasso(const Matrix& X, const Vector& y, double lambda) {
  Vector w = Vector::Zero(X.cols());
  for (int round = 0; round < 50; ++round) {
    const Vector p = 1 / (1 + (-X * w).array().exp());
    const Vector variance = p.array() * (1 - p.array());
    const Matrix H = X.transpose() * variance.asDiagonal() * X;
    const Vector old = w;
    w = homotopy::knots(H, H * old + X.transpose() * (y - p), 2 * lambda).back();
    if ((w - old).norm() < 1e-10) break;
  }
  return w;
}

}  // namespace sparsity
