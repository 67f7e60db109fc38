#include "poly.hpp"

namespace overfitting {

Vector fit_polynomial(const Data& data, int degree, double lambda) {
  const Matrix V = poly::vandermonde(data.x, degree);
  Matrix A = V.transpose() * V;
  A.diagonal().tail(degree).array() += lambda;
  return A.ldlt().solve(V.transpose() * data.y);
}

Vector weight_norms(const Data& data, int degree, const Vector& lambdas) {
  return lambdas.unaryExpr([&](double l) { return fit_polynomial(data, degree, l).tail(degree).norm(); });
}

Curve degree_curve(const Data& train, const Data& validation, int max_degree) {
  Curve out{Vector(max_degree + 1), Vector(max_degree + 1)};
  for (int d = 0; d <= max_degree; ++d) {
    const Vector theta = fit_polynomial(train, d, 0.0);
    out.train[d] = poly::rmse(theta, train);
    out.validation[d] = poly::rmse(theta, validation);
  }
  return out;
}

Curve lambda_curve(const Data& train, const Data& validation, int degree, const Vector& lambdas) {
  Matrix thetas(degree + 1, lambdas.size());
  for (Eigen::Index k = 0; k < lambdas.size(); ++k) thetas.col(k) = fit_polynomial(train, degree, lambdas[k]);

  const auto errors = [&](const Data& data) -> Vector {
    const Matrix residuals = (poly::vandermonde(data.x, degree) * thetas).colwise() - data.y;
    return residuals.array().square().colwise().mean().sqrt().transpose();
  };
  return {errors(train), errors(validation)};
}

Curve learning_curve(const Data& train, const Data& validation, int degree, double lambda,
                     const std::vector<int>& sizes) {
  Curve out{Vector(sizes.size()), Vector(sizes.size())};
  for (int k = 0; const int n : sizes) {
    const auto rows = Eigen::seqN(0, n);
    const Data seen{train.x(rows), train.y(rows)};
    const Vector theta = fit_polynomial(seen, degree, lambda);
    out.train[k] = poly::rmse(theta, seen);
    out.validation[k] = poly::rmse(theta, validation);
    ++k;
  }
  return out;
}

BiasVariance bias_variance(const Matrix& predictions, const Vector& truth) {
  const Eigen::RowVectorXd average = predictions.colwise().mean();
  return {.bias_squared = (average.transpose() - truth).array().square().mean(),
          .variance = (predictions.rowwise() - average).array().square().mean()};
}

}  // namespace overfitting
