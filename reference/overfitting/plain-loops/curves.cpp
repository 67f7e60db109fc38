// No Eigen expressions: sums of powers, and elimination by hand.
#include "horner.hpp"

namespace overfitting {
namespace {

void append(Curve& curve, const Data& train, const Data& validation, int degree, double lambda) {
  const Vector theta = fit_polynomial(train, degree, lambda);
  const Eigen::Index k = curve.train.size();
  curve.train.conservativeResize(k + 1);
  curve.validation.conservativeResize(k + 1);
  curve.train[k] = error_of(theta, train);
  curve.validation[k] = error_of(theta, validation);
}

}  // namespace

Vector fit_polynomial(const Data& data, int degree, double lambda) {
  const int n = degree + 1;
  std::vector<double> power_sums(n + degree);
  std::vector<double> b(n);
  for (int i = 0; i < data.x.size(); ++i) {
    const double x = data.x[i];
    const double y = data.y[i];
    double power = 1;
    for (int p = 0; p < n + degree; ++p, power *= x) {
      power_sums[p] += power;
      if (p < n) b[p] += power * y;
    }
  }
  std::vector<std::vector<double>> a;
  for (int r = 0; r < n; ++r) {
    a.emplace_back(power_sums.begin() + r, power_sums.begin() + r + n);
    if (r > 0) a[r][r] += lambda;
  }
  for (int c = 0; c < n; ++c) {
    for (int r = c + 1; r < n; ++r) {
      const double factor = a[r][c] / a[c][c];
      for (int k = c; k < n; ++k) a[r][k] -= factor * a[c][k];
      b[r] -= factor * b[c];
    }
  }
  Vector theta(n);
  for (int r = degree; r >= 0; --r) {
    for (int k = r + 1; k < n; ++k) b[r] -= a[r][k] * theta[k];
    theta[r] = b[r] / a[r][r];
  }
  return theta;
}

Vector weight_norms(const Data& data, int degree, const Vector& lambdas) {
  Vector norms(lambdas.size());
  for (int k = 0; k < lambdas.size(); ++k) {
    const Vector theta = fit_polynomial(data, degree, lambdas[k]);
    double sum = 0;
    for (int j = 1; j <= degree; ++j) sum += theta[j] * theta[j];
    norms[k] = std::sqrt(sum);
  }
  return norms;
}

Curve degree_curve(const Data& train, const Data& validation, int max_degree) {
  Curve curve;
  for (int degree = 0; degree <= max_degree; ++degree) append(curve, train, validation, degree, 0);
  return curve;
}

Curve lambda_curve(const Data& train, const Data& validation, int degree, const Vector& lambdas) {
  Curve curve;
  for (const double lambda : lambdas) append(curve, train, validation, degree, lambda);
  return curve;
}

Curve learning_curve(const Data& train, const Data& validation, int degree, double lambda,
                     const std::vector<int>& sizes) {
  Curve curve;
  for (const int n : sizes) {
    Data part = train;
    part.x.conservativeResize(n);
    part.y.conservativeResize(n);
    append(curve, part, validation, degree, lambda);
  }
  return curve;
}

// The variance as the mean square less the squared mean.
BiasVariance bias_variance(const Matrix& predictions, const Vector& truth) {
  BiasVariance result{0, 0};
  for (int j = 0; j < truth.size(); ++j) {
    double mean = 0;
    double mean_square = 0;
    for (int r = 0; r < predictions.rows(); ++r) {
      mean += predictions(r, j) / predictions.rows();
      mean_square += predictions(r, j) * predictions(r, j) / predictions.rows();
    }
    result.bias_squared += (mean - truth[j]) * (mean - truth[j]) / truth.size();
    result.variance += (mean_square - mean * mean) / truth.size();
  }
  return result;
}

}  // namespace overfitting
