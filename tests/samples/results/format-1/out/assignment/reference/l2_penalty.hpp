// The second lecture's penalty, the same for linear and for logistic regression.
#pragma once

#include <Eigen/Dense>

namespace course {

// (0, θ₁, θ₂, …)
inline Eigen::VectorXd without_intercept(Eigen::VectorXd theta) {
  theta(0) = 0;
  return theta;
}

// (λ/2m) Σ_{j≥1} θⱼ²
inline double l2_penalty(const Eigen::VectorXd& theta, double lambda, double m) {
  return lambda / (2 * m) * without_intercept(theta).squaredNorm();
}

// (λ/m) (0, θ₁, θ₂, …)
inline Eigen::VectorXd l2_penalty_gradient(const Eigen::VectorXd& theta, double lambda, double m) {
  return lambda / m * without_intercept(theta);
}

}  // namespace course
