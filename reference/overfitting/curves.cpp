#include <cmath>

#include "errors.hpp"
#include "overfitting.hpp"
#include "ridge.hpp"

namespace overfitting {
namespace {

// The penalty only steers the fit. It is no part of how far the predictions are from the data.
double error_on(const Data& data, const Vector& theta) {
  const Matrix features = ridge::polynomial_features(data.x, static_cast<int>(theta.size()) - 1);
  return ridge::rms_error(features, data.y, theta);
}

Curve curve_of(const std::vector<Errors>& points) {
  Curve curve{Vector(points.size()), Vector(points.size())};
  for (int k = 0; k < curve.train.size(); ++k) {
    curve.train(k) = points[k].train;
    curve.validation(k) = points[k].validation;
  }
  return curve;
}

}  // namespace

Vector fit_polynomial(const Data& data, int degree, double lambda) {
  const Matrix X = ridge::polynomial_features(data.x, degree);
  return ridge::normal_equation(X, data.y, lambda);
}

Errors errors_of_fit(const Data& train, const Data& validation, int degree, double lambda) {
  const Vector theta = fit_polynomial(train, degree, lambda);
  return {error_on(train, theta), error_on(validation, theta)};
}

Vector weight_norms(const Data& data, int degree, const Vector& lambdas) {
  Vector norms(lambdas.size());
  for (int k = 0; k < lambdas.size(); ++k) {
    const Vector theta = fit_polynomial(data, degree, lambdas(k));
    norms(k) = theta.tail(theta.size() - 1).norm();
  }
  return norms;
}

Curve degree_curve(const Data& train, const Data& validation, int max_degree) {
  std::vector<Errors> by_degree;
  for (int degree = 0; degree <= max_degree; ++degree) {
    by_degree.push_back(errors_of_fit(train, validation, degree, 0));
  }
  return curve_of(by_degree);
}

Curve lambda_curve(const Data& train, const Data& validation, int degree, const Vector& lambdas) {
  std::vector<Errors> by_lambda;
  for (const double lambda : lambdas) {
    by_lambda.push_back(errors_of_fit(train, validation, degree, lambda));
  }
  return curve_of(by_lambda);
}

Curve learning_curve(const Data& train, const Data& validation, int degree, double lambda,
                     const std::vector<int>& sizes) {
  std::vector<Errors> by_size;
  for (const int n : sizes) {
    const Data seen{train.x.head(n), train.y.head(n)};
    by_size.push_back(errors_of_fit(seen, validation, degree, lambda));
  }
  return curve_of(by_size);
}

// Bias is how far the average model is from the truth, and variance how far one model is from the average.
BiasVariance bias_variance(const Matrix& predictions, const Vector& truth) {
  const auto models = static_cast<double>(predictions.rows());
  const auto points = static_cast<double>(predictions.cols());
  double bias_squared = 0;
  double variance = 0;
  for (int j = 0; j < predictions.cols(); ++j) {
    const Vector at_point = predictions.col(j);
    const double mean = at_point.mean();
    bias_squared += std::pow(mean - truth(j), 2);
    variance += (at_point.array() - mean).square().sum() / models;
  }
  return {bias_squared / points, variance / points};
}

}  // namespace overfitting
