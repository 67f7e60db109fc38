#include <algorithm>
#include <cmath>
#include <vector>

#include "loops.hpp"
#include "sparsity.hpp"

namespace sparsity {

Fit lasso(const Matrix& X, const Vector& y, double lambda) {
  Fit fit;
  fit.theta = Vector::Zero(X.cols());
  do {
    fit.history.push_back(objective(X, y, fit.theta, lambda, 1));
  } while (one_round(X, y, fit.theta, lambda, 1, 0));
  fit.history.push_back(objective(X, y, fit.theta, lambda, 1));
  return fit;
}

double lambda_max(const Matrix& X, const Vector& y) {
  double most = 0;
  for (int j = 0; j < X.cols(); j++) {
    double sum = 0;
    for (int i = 0; i < X.rows(); i++) sum += 2 * X(i, j) * y[i];
    most = std::max(most, std::fabs(sum));
  }
  return most;
}

// Each fit starts from the one before.
Matrix lasso_path(const Matrix& X, const Vector& y, const Vector& lambdas) {
  Matrix path(X.cols(), lambdas.size());
  Vector w = Vector::Zero(X.cols());
  for (int k = 0; k < lambdas.size(); k++) {
    w = all_rounds(X, y, w, lambdas[k], 1, 0);
    for (int j = 0; j < X.cols(); j++) path(j, k) = w[j];
  }
  return path;
}

Vector elastic_net(const Matrix& X, const Vector& y, double l1, double l2) {
  return all_rounds(X, y, Vector::Zero(X.cols()), l1, 1, l2);
}

Vector logistic_lasso(const Matrix& X, const Vector& y, double lambda) {
  Vector w = Vector::Zero(X.cols());
  std::vector<double> score(X.rows(), 0.0);
  double biggest = 1;
  while (biggest > 1e-10) {
    biggest = 0;
    for (int j = 0; j < X.cols(); j++) {
      double slope = 0;
      double curvature = 0;
      for (int i = 0; i < X.rows(); i++) {
        slope += (1 / (1 + std::exp(-score[i])) - y[i]) * X(i, j);
        curvature += X(i, j) * X(i, j) / 4;
      }
      const double updated = soft_threshold(curvature * w[j] - slope, lambda) / curvature;
      for (int i = 0; i < X.rows(); i++) score[i] += X(i, j) * (updated - w[j]);
      biggest = std::max(biggest, std::fabs(updated - w[j]));
      w[j] = updated;
    }
  }
  return w;
}

}  // namespace sparsity
