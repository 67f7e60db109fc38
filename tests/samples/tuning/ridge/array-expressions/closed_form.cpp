#include <cmath>

#include "ridge.hpp"

namespace ridge {

Matrix polynomial_features(const Vector& x, int degree) {
  Matrix phi = Matrix::Ones(x.rows(), degree + 1);
  for (int d = 1; d <= degree; ++d) phi.col(d) = phi.col(d - 1).cwiseProduct(x);
  return phi;
}

double rms_error(const Matrix& X, const Vector& y, const Vector& theta) {
  return std::sqrt((X * theta - y).array().square().mean());
}

Vector least_squares(const Matrix& X, const Vector& y) {
  return (X.transpose() * X).ldlt().solve(X.transpose() * y);
}

Vector solve_ridge(const Matrix& X, const Vector& y, double lambda) {
  Matrix gram = X.transpose() * X;
  gram.diagonal().array() += lambda;
  return gram.ldlt().solve(X.transpose() * y);
}

Vector normal_equation(const Matrix& X, const Vector& y, double lambda) {
  Matrix gram = X.transpose() * X;
  gram.diagonal().tail(X.cols() - 1).array() += lambda;
  return gram.ldlt().solve(X.transpose() * y);
}

Vector solve_weighted(const Matrix& X, const Vector& y, const Vector& penalties) {
  Matrix gram = X.transpose() * X;
  gram.diagonal() += penalties;
  return gram.ldlt().solve(X.transpose() * y);
}

}  // namespace ridge
