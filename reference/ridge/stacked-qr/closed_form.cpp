// Never forms XᵀX: QR of a stacked matrix, the SVD, and centring.
#include <cmath>

#include "ridge.hpp"

namespace ridge {

Matrix polynomial_features(const Vector& x, int degree) {
  Matrix X = Matrix::Ones(x.size(), degree + 1);
  for (int j = 1; j <= degree; ++j) X.rightCols(degree + 1 - j).array().colwise() *= x.array();
  return X;
}

double rms_error(const Matrix& X, const Vector& y, const Vector& theta) {
  return (y - X * theta).norm() / std::sqrt(y.size());
}

Vector least_squares(const Matrix& X, const Vector& y) { return X.colPivHouseholderQr().solve(y); }

Vector solve_ridge(const Matrix& X, const Vector& y, double lambda) {
  const Eigen::JacobiSVD<Matrix> svd(X, Eigen::ComputeThinU | Eigen::ComputeThinV);
  const Eigen::ArrayXd s = svd.singularValues();
  const Vector filter = s / (s.square() + lambda);
  return svd.matrixV() * filter.cwiseProduct(svd.matrixU().transpose() * y);
}

// Centring takes the free intercept out of the problem.
Vector normal_equation(const Matrix& X, const Vector& y, double lambda) {
  if (X.cols() == 1) return Vector::Constant(1, y.mean());
  const Matrix features = X.rightCols(X.cols() - 1);
  const Eigen::RowVectorXd means = features.colwise().mean();
  const Vector slopes = solve_ridge(features.rowwise() - means, y.array() - y.mean(), lambda);
  Vector theta(X.cols());
  theta << y.mean() - means.dot(slopes), slopes;
  return theta;
}

// The penalty is one more row per weight, asking for √pⱼ θⱼ = 0.
Vector solve_weighted(const Matrix& X, const Vector& y, const Vector& penalties) {
  Matrix rows(X.rows() + X.cols(), X.cols());
  rows << X, Matrix(penalties.cwiseSqrt().asDiagonal());
  Vector targets = Vector::Zero(rows.rows());
  targets.head(y.size()) = y;
  return least_squares(rows, targets);
}

}  // namespace ridge
