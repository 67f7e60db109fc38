#include "horner.hpp"

namespace overfitting {

Matrix standardize(const Matrix& train, const Matrix& other) {
  Matrix result = other;
  for (int j = 0; j < train.cols(); ++j) {
    double mean = 0;
    double variance = 0;
    for (int i = 0; i < train.rows(); ++i) mean += train(i, j) / train.rows();
    for (int i = 0; i < train.rows(); ++i) variance += std::pow(train(i, j) - mean, 2) / train.rows();
    if (variance == 0) continue;
    for (int i = 0; i < other.rows(); ++i) result(i, j) = (other(i, j) - mean) / std::sqrt(variance);
  }
  return result;
}

double cross_validate(const Data& data, int degree, double lambda, int folds) {
  const int m = data.x.size();
  double sum = 0;
  for (int fold = 0; fold < folds; ++fold) {
    const int size = m - (m - fold + folds - 1) / folds;
    Data rest{Vector(size), Vector(size)};
    for (int i = 0, next = 0; i < m; ++i) {
      if (i % folds == fold) continue;
      rest.x[next] = data.x[i];
      rest.y[next++] = data.y[i];
    }
    const Vector theta = fit_polynomial(rest, degree, lambda);
    for (int i = fold; i < m; i += folds) sum += std::pow(evaluate(theta, data.x[i]) - data.y[i], 2);
  }
  return std::sqrt(sum / m);
}

double select_lambda(const Data& data, int degree, const Vector& lambdas, int folds) {
  int best = 0;
  std::vector<double> errors;
  for (int k = 0; k < lambdas.size(); ++k) {
    errors.push_back(cross_validate(data, degree, lambdas[k], folds));
    if (errors[k] < errors[best]) best = k;
  }
  return lambdas[best];
}

// Chooses the degree alone, with no penalty.
Vector fit_and_predict(const Data& train, const Vector& x) {
  int best = 0;
  double least = HUGE_VAL;
  for (int degree = 2; degree <= 7; ++degree) {
    const double error = cross_validate(train, degree, 0, 4);
    if (error > least) continue;
    least = error;
    best = degree;
  }
  const Vector theta = fit_polynomial(train, best, 0);
  Vector predictions(x.size());
  for (int i = 0; i < x.size(); ++i) predictions[i] = evaluate(theta, x[i]);
  return predictions;
}

}  // namespace overfitting
