// No Eigen expressions: loops, and Gauss-Jordan elimination by hand.
#include <cmath>
#include <utility>
#include <vector>

#include "prediction.hpp"
#include "ridge.hpp"

using Eigen::Index;

namespace {

using Table = std::vector<std::vector<double>>;

// The last column is the right-hand side.
ridge::Vector eliminate(Table rows) {
  const auto n = static_cast<Index>(rows.size());
  for (Index k = 0; k < n; ++k) {
    for (Index i = k + 1; i < n; ++i) {
      if (std::fabs(rows[i][k]) > std::fabs(rows[k][k])) std::swap(rows[i], rows[k]);
    }
    for (Index i = 0; i < n; ++i) {
      if (i == k) continue;
      const double factor = rows[i][k] / rows[k][k];
      for (Index j = k; j <= n; ++j) rows[i][j] -= factor * rows[k][j];
    }
  }
  ridge::Vector solution(n);
  for (Index i = 0; i < n; ++i) solution[i] = rows[i][n] / rows[i][i];
  return solution;
}

ridge::Vector penalties_from(Index first, Index size, double lambda) {
  ridge::Vector penalties(size);
  for (Index j = 0; j < size; ++j) penalties[j] = j < first ? 0 : lambda;
  return penalties;
}

}  // namespace

ridge::Matrix ridge::polynomial_features(const Vector& x, int degree) {
  Matrix X(x.size(), degree + 1);
  for (Index i = 0; i < x.size(); ++i) {
    for (int j = 0; j <= degree; ++j) X(i, j) = std::pow(x[i], j);
  }
  return X;
}

double ridge::rms_error(const Matrix& X, const Vector& y, const Vector& theta) {
  return std::sqrt(squared_errors(X, y, theta) / static_cast<double>(X.rows()));
}

ridge::Vector ridge::solve_weighted(const Matrix& X, const Vector& y, const Vector& penalties) {
  const Index n = X.cols();
  Table system(n, std::vector<double>(n + 1, 0.0));
  for (Index a = 0; a < n; ++a) {
    system[a][a] = penalties[a];
    for (Index i = 0; i < X.rows(); ++i) {
      for (Index b = 0; b < n; ++b) system[a][b] += X(i, a) * X(i, b);
      system[a][n] += X(i, a) * y[i];
    }
  }
  return eliminate(system);
}

ridge::Vector ridge::least_squares(const Matrix& X, const Vector& y) { return solve_ridge(X, y, 0); }

ridge::Vector ridge::solve_ridge(const Matrix& X, const Vector& y, double lambda) {
  return solve_weighted(X, y, penalties_from(0, X.cols(), lambda));
}

ridge::Vector ridge::normal_equation(const Matrix& X, const Vector& y, double lambda) {
  return solve_weighted(X, y, penalties_from(1, X.cols(), lambda));
}
