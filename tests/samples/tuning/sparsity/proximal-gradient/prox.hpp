#pragma once

#include <Eigen/Dense>
#include <Eigen/Eigenvalues>

namespace prox {

constexpr double kTolerance = 1e-10;

inline Eigen::VectorXd shrink(const Eigen::VectorXd& v, double t) {
  return v.array().sign() * (v.array().abs() - t).max(0.0);
}

inline double top_eigenvalue(const Eigen::MatrixXd& X) {
  Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(X.transpose() * X);
  return solver.eigenvalues().maxCoeff();
}

// Repeats the step until no weight moves.
template <class Step>
Eigen::VectorXd settle(Eigen::VectorXd w, Step step) {
  for (;;) {
    const Eigen::VectorXd next = step(w);
    if ((next - w).lpNorm<Eigen::Infinity>() <= kTolerance) return next;
    w = next;
  }
}

}  // namespace prox
