// Whole-vector steps: down the gradient of the smooth part, then back towards zero or into the budget.
#pragma once

#include <Eigen/Dense>

namespace proximal {

using Eigen::MatrixXd;
using Eigen::VectorXd;

inline VectorXd shrink(const VectorXd& v, double t) {
  return v.array().sign() * (v.array().abs() - t).max(0.0);
}

inline double top_eigenvalue(const MatrixXd& X) {
  return Eigen::SelfAdjointEigenSolver<MatrixXd>(X.transpose() * X).eigenvalues().maxCoeff();
}

VectorXd fixed_point(VectorXd w, auto step) {
  while (true) {
    VectorXd next = step(w);
    if ((next - w).lpNorm<Eigen::Infinity>() <= 1e-10) return next;
    w = next;
  }
}

// Minimises ‖Xw − y‖² + g(w) from zero, where prox(v, s) minimises ½‖w − v‖² + s g(w).
VectorXd minimise(const MatrixXd& X, const VectorXd& y, auto prox) {
  const double step = 0.5 / top_eigenvalue(X);
  return fixed_point(VectorXd::Zero(X.cols()), [&](const VectorXd& w) {
    const VectorXd gradient = 2 * X.transpose() * (X * w - y);
    return prox(VectorXd(w - step * gradient), step);
  });
}

}  // namespace proximal
