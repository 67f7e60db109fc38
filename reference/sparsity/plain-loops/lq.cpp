#include <vector>

#include "loops.hpp"
#include "sparsity.hpp"

namespace sparsity {
namespace {

// Least squares on the listed columns, by Gauss-Jordan elimination.
Vector fit_columns(const Matrix& X, const Vector& y, const std::vector<int>& columns) {
  const int n = static_cast<int>(columns.size());
  Matrix a = Matrix::Zero(n, n + 1);
  for (int r = 0; r < n; r++) {
    for (int c = 0; c <= n; c++) {
      for (int i = 0; i < X.rows(); i++) a(r, c) += X(i, columns[r]) * (c < n ? X(i, columns[c]) : y[i]);
    }
  }
  for (int p = 0; p < n; p++) {
    for (int r = 0; r < n; r++) {
      const double factor = r == p ? 0 : a(r, p) / a(p, p);
      for (int c = p; c <= n; c++) a(r, c) -= factor * a(p, c);
    }
  }
  Vector w = Vector::Zero(X.cols());
  for (int r = 0; r < n; r++) w[columns[r]] = a(r, n) / a(r, r);
  return w;
}

// The best fit that uses `columns`, and any of the columns from `next` on.
Vector best_from(const Matrix& X, const Vector& y, double lambda, std::vector<int> columns, int next) {
  if (next == X.cols()) return fit_columns(X, y, columns);
  const Vector without = best_from(X, y, lambda, columns, next + 1);
  columns.push_back(next);
  const Vector with = best_from(X, y, lambda, columns, next + 1);
  return objective(X, y, with, lambda, 0) < objective(X, y, without, lambda, 0) ? with : without;
}

}  // namespace

Vector bridge(const Matrix& X, const Vector& y, double lambda, double q) {
  std::vector<int> columns(X.cols());
  for (int j = 0; j < X.cols(); j++) columns[j] = j;
  return all_rounds(X, y, fit_columns(X, y, columns), lambda, q, 0);
}

Vector best_subset(const Matrix& X, const Vector& y, double lambda) { return best_from(X, y, lambda, {}, 0); }

Vector constrained(const Matrix& X, const Vector& y, double budget, double q) {
  Vector w = bridge(X, y, 0, q);
  if (penalty(w, q) <= budget) return w;
  double low = 0;
  double high = 1;
  while (penalty(bridge(X, y, high, q), q) > budget) high *= 2;
  while (high - low > 1e-9 * high) {
    const double middle = (low + high) / 2;
    w = all_rounds(X, y, w, middle, q, 0);
    if (penalty(w, q) > budget) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return w;
}

}  // namespace sparsity
