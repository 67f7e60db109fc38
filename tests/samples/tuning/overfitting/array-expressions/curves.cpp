#include "horner.hpp"
#include "overfitting.hpp"

namespace overfitting {
namespace {

Eigen::RowVector2d errors(const Data& train, const Data& validation, int degree, double lambda) {
  const Vector theta = fit_polynomial(train, degree, lambda);
  return {rmse(theta, train.x, train.y), rmse(theta, validation.x, validation.y)};
}

}  // namespace

Vector fit_polynomial(const Data& data, int degree, double lambda) {
  Matrix X = Matrix::Ones(data.x.size(), degree + 1);
  for (int j = 1; j <= degree; ++j) X.col(j) = X.col(j - 1).cwiseProduct(data.x);
  Matrix A = X.transpose() * X;
  A.diagonal().tail(degree).array() += lambda;
  return A.ldlt().solve(X.transpose() * data.y);
}

Vector weight_norms(const Data& data, int degree, const Vector& lambdas) {
  Matrix thetas(degree + 1, lambdas.size());
  for (Eigen::Index k = 0; k < lambdas.size(); ++k) thetas.col(k) = fit_polynomial(data, degree, lambdas[k]);
  return thetas.bottomRows(degree).colwise().norm().transpose();
}

Curve degree_curve(const Data& train, const Data& validation, int max_degree) {
  Eigen::MatrixX2d table(max_degree + 1, 2);
  for (int d = 0; d <= max_degree; ++d) table.row(d) = errors(train, validation, d, 0.0);
  return {table.col(0), table.col(1)};
}

Curve lambda_curve(const Data& train, const Data& validation, int degree, const Vector& lambdas) {
  Eigen::MatrixX2d table(lambdas.size(), 2);
  for (Eigen::Index k = 0; k < table.rows(); ++k) table.row(k) = errors(train, validation, degree, lambdas[k]);
  return {table.col(0), table.col(1)};
}

Curve learning_curve(const Data& train, const Data& validation, int degree, double lambda,
                     const std::vector<int>& sizes) {
  Eigen::MatrixX2d table(sizes.size(), 2);
  Eigen::Index k = 0;
  for (int n : sizes) table.row(k++) = errors({train.x.topRows(n), train.y.topRows(n)}, validation, degree, lambda);
  return {table.col(0), table.col(1)};
}

BiasVariance bias_variance(const Matrix& predictions, const Vector& truth) {
  const Eigen::RowVectorXd mean = predictions.colwise().mean();
  return {(mean.transpose() - truth).array().square().mean(),
          (predictions.rowwise() - mean).array().square().colwise().mean().mean()};
}

}  // namespace overfitting
