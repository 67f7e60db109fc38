#include <tuple>

#include "model.hpp"

using overfitting::Curve;
using overfitting::Data;
using overfitting::Vector;

namespace {

// `setting` maps k to the k-th training set, degree and λ.
Curve trace(Eigen::Index count, const Data& validation, auto setting) {
  Curve curve{Vector(count), Vector(count)};
  for (int k = 0; k < count; ++k) {
    const auto [train, degree, lambda] = setting(k);
    const Model model(train, degree, lambda);
    curve.train(k) = model.error(train);
    curve.validation(k) = model.error(validation);
  }
  return curve;
}

}  // namespace

Vector overfitting::fit_polynomial(const Data& data, int degree, double lambda) {
  return Model(data, degree, lambda).weights();
}

Vector overfitting::weight_norms(const Data& data, int degree, const Vector& lambdas) {
  Vector norms = lambdas;
  for (double& entry : norms) {
    Vector weights = Model(data, degree, entry).weights();
    weights(0) = 0;
    entry = weights.norm();
  }
  return norms;
}

Curve overfitting::degree_curve(const Data& train, const Data& validation, int max_degree) {
  return trace(max_degree + 1, validation, [&](int k) { return std::tuple{train, k, 0.0}; });
}

Curve overfitting::lambda_curve(const Data& train, const Data& validation, int degree,
                                const Vector& lambdas) {
  return trace(lambdas.size(), validation, [&](int k) { return std::tuple{train, degree, lambdas(k)}; });
}

Curve overfitting::learning_curve(const Data& train, const Data& validation, int degree, double lambda,
                                  const std::vector<int>& sizes) {
  return trace(std::ssize(sizes), validation, [&](int k) {
    return std::tuple{Data{train.x.head(sizes[k]), train.y.head(sizes[k])}, degree, lambda};
  });
}

// The variance is what the bias leaves of the mean squared error.
overfitting::BiasVariance overfitting::bias_variance(const Matrix& predictions, const Vector& truth) {
  const Matrix errors = predictions.transpose().colwise() - truth;
  const double bias_squared = errors.rowwise().mean().squaredNorm() / errors.rows();
  return {bias_squared, errors.squaredNorm() / errors.size() - bias_squared};
}
