// The lecture's formula as it stands, and whole-matrix expressions.
#include "polynomial.hpp"

namespace overfitting {

Vector fit_polynomial(const Data& data, int degree, double lambda) {
  const Matrix X = powers(data.x, degree + 1);
  Matrix D = Matrix::Identity(degree + 1, degree + 1);
  D(0, 0) = 0;
  return (X.transpose() * X + lambda * D).inverse() * X.transpose() * data.y;
}

Vector weight_norms(const Data& data, int degree, const Vector& lambdas) {
  return lambdas.unaryExpr(
      [&](double lambda) { return fit_polynomial(data, degree, lambda).tail(degree).norm(); });
}

Curve degree_curve(const Data& train, const Data& validation, int max_degree) {
  Curve curve{Vector(max_degree + 1), Vector(max_degree + 1)};
  for (int degree = 0; degree <= max_degree; ++degree) {
    const Vector theta = fit_polynomial(train, degree, 0);
    curve.train(degree) = rms(train, theta);
    curve.validation(degree) = rms(validation, theta);
  }
  return curve;
}

Curve lambda_curve(const Data& train, const Data& validation, int degree, const Vector& lambdas) {
  Curve curve{lambdas, lambdas};
  for (int k = 0; k < lambdas.size(); ++k) {
    const Vector theta = fit_polynomial(train, degree, lambdas(k));
    curve.train(k) = rms(train, theta);
    curve.validation(k) = rms(validation, theta);
  }
  return curve;
}

Curve learning_curve(const Data& train, const Data& validation, int degree, double lambda,
                     const std::vector<int>& sizes) {
  Curve curve{Vector(sizes.size()), Vector(sizes.size())};
  for (int k = 0; k < curve.train.size(); ++k) {
    const Data part{train.x.head(sizes[k]), train.y.head(sizes[k])};
    const Vector theta = fit_polynomial(part, degree, lambda);
    curve.train(k) = rms(part, theta);
    curve.validation(k) = rms(validation, theta);
  }
  return curve;
}

BiasVariance bias_variance(const Matrix& predictions, const Vector& truth) {
  const Vector mean = predictions.colwise().mean();
  return {(mean - truth).squaredNorm() / truth.size(),
          (predictions.rowwise() - mean.transpose()).squaredNorm() / predictions.size()};
}

}  // namespace overfitting
