#include "ridge.hpp"

#include <cmath>

namespace ridge {

Matrix polynomial_features(const Vector& x, int degree) {
  Matrix phi = Matrix::Ones(x.size(), degree + 1);
  for (Eigen::Index d = 1; d <= degree; ++d) {
    phi.col(d) = phi.col(d - 1).cwiseProduct(x);
  }
  return phi;
}

double rms_error(const Matrix& X, const Vector& y, const Vector& theta) {
  return (X * theta - y).norm() / std::sqrt(static_cast<double>(X.rows()));
}

Vector least_squares(const Matrix& X, const Vector& y) {
  return X.colPivHouseholderQr().solve(y);
}

// Each penalty is one more row with target 0.
Vector solve_weighted(const Matrix& X, const Vector& y, const Vector& penalties) {
  const auto m = X.rows();
  const auto n = X.cols();
  Matrix A(m + n, n);
  A << X, Matrix(penalties.cwiseSqrt().asDiagonal());
  Vector b(m + n);
  b << y, Vector::Zero(n);
  return A.householderQr().solve(b);
}

Vector solve_ridge(const Matrix& X, const Vector& y, double lambda) {
  return solve_weighted(X, y, Vector::Constant(X.cols(), lambda));
}

Vector normal_equation(const Matrix& X, const Vector& y, double lambda) {
  Vector p = Vector::Constant(X.cols(), lambda);
  p(0) = 0.0;
  return solve_weighted(X, y, p);
}

}  // namespace ridge
