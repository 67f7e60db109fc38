#include <vector>

#include "proximal.hpp"
#include "sparsity.hpp"

namespace sparsity {

Fit lasso(const Matrix& X, const Vector& y, double lambda) {
  std::vector<double> history{y.squaredNorm()};
  const Vector result = proximal::minimise(X, y, [&](const Vector& v, double step) {
    Vector w = proximal::shrink(v, step * lambda);
    history.push_back(objective(X, y, w, lambda, 1));
    return w;
  });
  return {result, history};
}

double lambda_max(const Matrix& X, const Vector& y) {
  return (2 * X.transpose() * y).lpNorm<Eigen::Infinity>();
}

Matrix lasso_path(const Matrix& X, const Vector& y, const Vector& lambdas) {
  Matrix path(X.cols(), lambdas.size());
  for (Eigen::Index k = 0; k < path.cols(); ++k) path.col(k) = elastic_net(X, y, lambdas[k], 0);
  return path;
}

Vector elastic_net(const Matrix& X, const Vector& y, double l1, double l2) {
  return proximal::minimise(X, y, [&](const Vector& v, double step) -> Vector {
    return proximal::shrink(v, step * l1) / (1 + 2 * step * l2);
  });
}

// With labels of ±1, the loss is Σ log(1 + e^−margin).
Vector logistic_lasso(const Matrix& X, const Vector& y, double lambda) {
  const Vector labels = 2 * y.array() - 1;
  const Matrix signed_rows = labels.asDiagonal() * X;
  const double step = 4 / proximal::top_eigenvalue(X);
  return proximal::fixed_point(Vector::Zero(X.cols()), [&](const Vector& w) {
    const Vector margins = signed_rows * w;
    const Vector doubt = 1 / (1 + margins.array().exp());
    return proximal::shrink(w + step * signed_rows.transpose() * doubt, step * lambda);
  });
}

}  // namespace sparsity
