// Replace each function's two lines with your own code. overfitting.hpp has the formulas.
#include <cmath>
#include <stdexcept>
#include <tuple>

#include "overfitting.hpp"

namespace overfitting {

// The weights of the ridge fit of this degree. The intercept pays no penalty.
Vector fit_polynomial(const Data& data, int degree, double lambda) {
  std::ignore = std::tie(data, degree, lambda);
  throw std::logic_error("fit_polynomial is not written yet");
}

// For each λ, the length of the fitted weights without the intercept.
Vector weight_norms(const Data& data, int degree, const Vector& lambdas) {
  std::ignore = std::tie(data, degree, lambdas);
  throw std::logic_error("weight_norms is not written yet");
}

// Both errors for each degree from 0 to max_degree, with no penalty.
Curve degree_curve(const Data& train, const Data& validation, int max_degree) {
  std::ignore = std::tie(train, validation, max_degree);
  throw std::logic_error("degree_curve is not written yet");
}

// Both errors for each λ.
Curve lambda_curve(const Data& train, const Data& validation, int degree, const Vector& lambdas) {
  std::ignore = std::tie(train, validation, degree, lambdas);
  throw std::logic_error("lambda_curve is not written yet");
}

// Both errors when only the first n training rows are known, for each n in sizes.
Curve learning_curve(const Data& train, const Data& validation, int degree, double lambda,
                     const std::vector<int>& sizes) {
  std::ignore = std::tie(train, validation, degree, lambda, sizes);
  throw std::logic_error("learning_curve is not written yet");
}

// A row of predictions is one model, and a column is one point.
BiasVariance bias_variance(const Matrix& predictions, const Vector& truth) {
  std::ignore = std::tie(predictions, truth);
  throw std::logic_error("bias_variance is not written yet");
}

}  // namespace overfitting
