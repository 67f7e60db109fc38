// The loop of every iterative method: update, record the penalized cost, and stop when it settles.
#pragma once

#include <Eigen/Dense>
#include <cmath>

namespace course {

// `cost` is a penalized_cost(X, y, θ, λ), and `update` maps θ to the next θ.
template <class Fit>
Fit iterate(const Eigen::MatrixXd& X, const Eigen::VectorXd& y, const Eigen::VectorXd& start, double lambda,
            const auto& stop, auto cost, auto update) {
  const auto J = [&](const Eigen::VectorXd& theta) { return cost(X, y, theta, lambda); };
  Fit fit{start, {}};
  fit.history.push_back(J(fit.theta));
  for (int k = 0; k < stop.max_iterations; ++k) {
    const double before = J(fit.theta);
    fit.theta = update(fit.theta);
    const double after = J(fit.theta);
    fit.history.push_back(after);
    if (std::abs(after - before) < stop.tolerance) break;
  }
  return fit;
}

// θ ← θ − α ∇J(θ), where `gradient` is a penalized_gradient(X, y, θ, λ).
template <class Fit>
Fit descend(const Eigen::MatrixXd& X, const Eigen::VectorXd& y, const Eigen::VectorXd& start, double lambda,
            double alpha, const auto& stop, auto cost, auto gradient) {
  const auto step = [&](const Eigen::VectorXd& theta) -> Eigen::VectorXd {
    return theta - alpha * gradient(X, y, theta, lambda);
  };
  return iterate<Fit>(X, y, start, lambda, stop, cost, step);
}

}  // namespace course
