// The lecture's sums, one index at a time.
#include <cmath>

#include "logistic.hpp"

using Eigen::Index;
using logistic::Matrix;
using logistic::Vector;

namespace {

double score(const Matrix& X, Index i, const Vector& theta) {
  double sum = 0;
  for (Index j = 0; j < X.cols(); ++j) sum += X(i, j) * theta[j];
  return sum;
}

double squash(double z) { return z > 0 ? 1 / (1 + std::exp(-z)) : std::exp(z) / (1 + std::exp(z)); }

}  // namespace

Vector logistic::sigmoid(const Vector& z) {
  Vector h(z.size());
  for (Index i = 0; i < z.size(); ++i) h[i] = squash(z[i]);
  return h;
}

// Each degree's columns are the previous degree's times u, and then its last one times v.
Matrix logistic::map_features(const Vector& u, const Vector& v, int degree) {
  Matrix features(u.size(), (degree + 1) * (degree + 2) / 2);
  for (Index row = 0; row < u.size(); ++row) {
    features(row, 0) = 1;
    Index next = 1;
    for (int i = 1; i <= degree; ++i) {
      for (int j = 0; j < i; ++j, ++next) features(row, next) = features(row, next - i) * u[row];
      features(row, next) = features(row, next - i - 1) * v[row];
      ++next;
    }
  }
  return features;
}

Vector logistic::predict(const Matrix& X, const Vector& theta) {
  Vector labels(X.rows());
  for (Index i = 0; i < X.rows(); ++i) labels[i] = score(X, i, theta) < 0 ? 0 : 1;
  return labels;
}

double logistic::penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  double total = 0;
  for (Index i = 0; i < X.rows(); ++i) {
    const double z = score(X, i, theta);
    // Beyond 35, adding 1 to e^z changes nothing.
    total += (z > 35 ? z : std::log(1 + std::exp(z))) - y[i] * z;
  }
  for (Index j = 1; j < theta.size(); ++j) total += lambda / 2 * theta[j] * theta[j];
  return total / static_cast<double>(X.rows());
}

Vector logistic::penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  Vector gradient(theta.size());
  for (Index j = 0; j < theta.size(); ++j) {
    double sum = j == 0 ? 0 : lambda * theta[j];
    for (Index i = 0; i < X.rows(); ++i) sum += (squash(score(X, i, theta)) - y[i]) * X(i, j);
    gradient[j] = sum / static_cast<double>(X.rows());
  }
  return gradient;
}

Matrix logistic::penalized_hessian(const Matrix& X, const Vector& theta, double lambda) {
  Matrix H(X.cols(), X.cols());
  for (Index j = 0; j < X.cols(); ++j) {
    for (Index k = 0; k <= j; ++k) {
      double sum = j == k && j > 0 ? lambda : 0;
      for (Index i = 0; i < X.rows(); ++i) {
        const double h = squash(score(X, i, theta));
        sum += (h - h * h) * X(i, j) * X(i, k);
      }
      H(j, k) = H(k, j) = sum / static_cast<double>(X.rows());
    }
  }
  return H;
}
