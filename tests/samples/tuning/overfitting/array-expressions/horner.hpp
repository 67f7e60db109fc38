#pragma once

#include <Eigen/Dense>
#include <cmath>

inline Eigen::ArrayXd horner(const Eigen::VectorXd& theta, const Eigen::VectorXd& x) {
  Eigen::ArrayXd value = Eigen::ArrayXd::Zero(x.size());
  for (Eigen::Index j = theta.size() - 1; j >= 0; --j) value = value * x.array() + theta[j];
  return value;
}

inline double rmse(const Eigen::VectorXd& theta, const Eigen::VectorXd& x, const Eigen::VectorXd& y) {
  return std::sqrt((horner(theta, x) - y.array()).square().mean());
}
