#include "sparsity.hpp"

#include <Eigen/Eigenvalues>

namespace sparsity {
namespace {

constexpr int kMaxSteps = 500'000;
constexpr double kTolerance = 1e-10;

double top_eigenvalue(const Matrix& X) {
  Eigen::SelfAdjointEigenSolver<Matrix> solver(X.transpose() * X);
  return solver.eigenvalues().maxCoeff();
}

Vector prox(const Vector& v, double t) {
  return v.array().sign() * (v.array().abs() - t).max(0.0);
}

}  // namespace

Fit lasso(const Matrix& X, const Vector& y, double lambda) {
  const double step = 1.0 / (2.0 * top_eigenvalue(X));
  Fit fit;
  fit.theta = Vector::Zero(X.cols());
  fit.history.push_back(y.squaredNorm());
  for (int k = 0; k < kMaxSteps; ++k) {
    const Vector gradient = 2.0 * X.transpose() * (X * fit.theta - y);
    const Vector next = prox(fit.theta - step * gradient, step * lambda);
    const double moved = (next - fit.theta).lpNorm<Eigen::Infinity>();
    fit.theta = next;
    fit.history.push_back((X * next - y).squaredNorm() + lambda * next.lpNorm<1>());
    if (moved <= kTolerance) break;
  }
  return fit;
}

double lambda_max(const Matrix& X, const Vector& y) {
  return (2.0 * X.transpose() * y).lpNorm<Eigen::Infinity>();
}

Matrix lasso_path(const Matrix& X, const Vector& y, const Vector& lambdas) {
  Matrix W(X.cols(), lambdas.size());
  Eigen::Index k = 0;
  for (double lambda : lambdas) W.col(k++) = lasso(X, y, lambda).theta;
  return W;
}

// A lasso on data with extra rows.
Vector elastic_net(const Matrix& X, const Vector& y, double l1, double l2) {
  const auto n = X.cols();
  Matrix Xa(X.rows() + n, n);
  Xa << X, std::sqrt(l2) * Matrix::Identity(n, n);
  Vector ya = Vector::Zero(Xa.rows());
  ya.head(y.size()) = y;
  return lasso(Xa, ya, l1).theta;
}

Vector logistic_lasso(const Matrix& X, const Vector& y, double lambda) {
  const double step = 4.0 / top_eigenvalue(X);
  Vector w = Vector::Zero(X.cols());
  for (int k = 0; k < kMaxSteps; ++k) {
    const Vector p = 1.0 / (1.0 + (-(X * w)).array().exp());
    const Vector previous = w;
    w = prox(w - step * X.transpose() * (p - y), step * lambda);
    if ((w - previous).lpNorm<Eigen::Infinity>() <= kTolerance) break;
  }
  return w;
}

}  // namespace sparsity
