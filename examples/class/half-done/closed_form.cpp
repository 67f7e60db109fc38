#include <cmath>

#include "ridge.hpp"

namespace ridge {

Matrix polynomial_features(const Vector& x, int degree) {
  Matrix X(x.size(), degree + 1);
  for (int j = 0; j <= degree; j++) X.col(j) = x.array().pow(j);
  return X;
}

double rms_error(const Matrix& X, const Vector& y, const Vector& theta) {
  return (X * theta - y).squaredNorm() / X.rows();
}

Vector least_squares(const Matrix& X, const Vector& y) {
  return (X.transpose() * X).ldlt().solve(X.transpose() * y);
}

Vector solve_ridge(const Matrix& X, const Vector& y, double lambda) {
  Matrix I = Matrix::Identity(X.cols(), X.cols());
  return (X.transpose() * X + lambda * I).ldlt().solve(X.transpose() * y);
}

Vector normal_equation(const Matrix& X, const Vector& y, double lambda) {
  Matrix D = Matrix::Identity(X.cols(), X.cols());
  D(0, 0) = 0;
  return (X.transpose() * X + lambda * D).ldlt().solve(X.transpose() * y);
}

Vector solve_weighted(const Matrix& X, const Vector& y, const Vector& penalties) {
  Matrix A = X.transpose() * X;
  for (int j = 0; j < X.cols(); j++) A(j, j) += penalties(j);
  return A.ldlt().solve(X.transpose() * y);
}

}  // namespace ridge
