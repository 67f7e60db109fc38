#include <cmath>

#include "ridge.hpp"

namespace ridge {

Matrix polynomial_features(const Vector& x, int degree) {
  Matrix features(x.size(), degree + 1);
  features.col(0).setOnes();
  for (int j = 1; j <= degree; ++j) features.col(j) = features.col(j - 1).cwiseProduct(x);
  return features;
}

double rms_error(const Matrix& X, const Vector& y, const Vector& theta) {
  const auto m = static_cast<double>(X.rows());
  const Vector residual = X * theta - y;
  return std::sqrt(residual.squaredNorm() / m);
}

// QR works on X itself. Forming XᵀX would square the condition number, with no penalty to tame it.
Vector least_squares(const Matrix& X, const Vector& y) { return X.householderQr().solve(y); }

// The gradient vanishes where (XᵀX + diag(p)) θ = Xᵀy.
Vector solve_weighted(const Matrix& X, const Vector& y, const Vector& penalties) {
  Matrix A = X.transpose() * X;
  A.diagonal() += penalties;
  return A.ldlt().solve(X.transpose() * y);
}

Vector solve_ridge(const Matrix& X, const Vector& y, double lambda) {
  const Vector every_weight = Vector::Constant(X.cols(), lambda);
  return solve_weighted(X, y, every_weight);
}

Vector normal_equation(const Matrix& X, const Vector& y, double lambda) {
  Vector slopes_only = Vector::Constant(X.cols(), lambda);
  slopes_only(0) = 0;
  return solve_weighted(X, y, slopes_only);
}

}  // namespace ridge
