// Coordinate descent in plain loops, with the handout's stopping rule.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "sparsity.hpp"

namespace sparsity {

inline double predict_row(const Matrix& X, const Vector& w, int i) {
  double sum = 0;
  for (int j = 0; j < X.cols(); j++) sum += X(i, j) * w[j];
  return sum;
}

// Returns whether some weight moved by more than 1e-10.
inline bool one_round(const Matrix& X, const Vector& y, Vector& w, double lambda, double q, double l2) {
  std::vector<double> residual(X.rows());
  for (int i = 0; i < X.rows(); i++) residual[i] = y[i] - predict_row(X, w, i);
  double biggest = 0;
  for (int j = 0; j < X.cols(); j++) {
    double top = 0;
    double bottom = l2;
    for (int i = 0; i < X.rows(); i++) {
      const double x = X(i, j);
      top += x * (residual[i] + x * w[j]);
      bottom += x * x;
    }
    const double updated = lq_shrink(top / bottom, lambda / bottom, q);
    const double move = updated - w[j];
    for (int i = 0; i < X.rows(); i++) residual[i] -= X(i, j) * move;
    biggest = std::max(biggest, std::fabs(move));
    w[j] = updated;
  }
  return biggest > 1e-10;
}

inline Vector all_rounds(const Matrix& X, const Vector& y, Vector w, double lambda, double q, double l2) {
  bool moving = true;
  while (moving) moving = one_round(X, y, w, lambda, q, l2);
  return w;
}

}  // namespace sparsity
