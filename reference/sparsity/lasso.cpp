#include <cmath>
#include <vector>

#include "coordinate_descent.hpp"
#include "sparsity.hpp"

namespace sparsity {

Fit lasso(const Matrix& X, const Vector& y, double lambda) {
  const auto J = [&](const Vector& w) { return objective(X, y, w, lambda, 1); };
  const Vector start = Vector::Zero(X.cols());
  std::vector<double> history{J(start)};
  const auto recorded_sweep = [&](const Vector& w) {
    Vector next = sweep(X, y, w, {lambda, 1});
    history.push_back(J(next));
    return next;
  };
  const Vector minimiser = settle(start, recorded_sweep);
  return {minimiser, history};
}

// At w = 0 the loss has the gradient −2Xᵀy. A weight stays there as long as λ outweighs its entry.
double lambda_max(const Matrix& X, const Vector& y) {
  const Vector pull = X.transpose() * y;
  return 2 * pull.cwiseAbs().maxCoeff();
}

Matrix lasso_path(const Matrix& X, const Vector& y, const Vector& lambdas) {
  Matrix path(X.cols(), lambdas.size());
  for (Eigen::Index k = 0; k < lambdas.size(); ++k) path.col(k) = lasso(X, y, lambdas(k)).theta;
  return path;
}

Vector elastic_net(const Matrix& X, const Vector& y, double l1, double l2) {
  return coordinate_descent(X, y, Vector::Zero(X.cols()), {l1, 1, l2});
}

// Proximal gradient: a step down the loss, then the penalty's soft threshold.
Vector logistic_lasso(const Matrix& X, const Vector& y, double lambda) {
  // The Hessian is at most XᵀX / 4, and no eigenvalue of a matrix exceeds its largest absolute row sum.
  const Matrix gram = X.transpose() * X;
  const double alpha = 4 / gram.cwiseAbs().rowwise().sum().maxCoeff();
  return settle(Vector::Zero(X.cols()), [&](const Vector& w) {
    Vector h = X * w;
    for (double& z : h) z = 1 / (1 + std::exp(-z));
    const Vector gradient = X.transpose() * (h - y);
    Vector next = w - alpha * gradient;
    for (double& weight : next) weight = soft_threshold(weight, alpha * lambda);
    return next;
  });
}

}  // namespace sparsity
