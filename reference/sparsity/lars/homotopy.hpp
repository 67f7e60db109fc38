// LARS with the lasso's modification. The solution is linear in λ between knots, so there is no tolerance.
#pragma once

#include <Eigen/Dense>
#include <vector>

namespace homotopy {

// The minimisers of wᵀGw − 2bᵀw + λ‖w‖₁ at each knot: from w = 0 down to the given λ.
std::vector<Eigen::VectorXd> knots(const Eigen::MatrixXd& G, const Eigen::VectorXd& b, double lambda);

// Solves Gw = b for the entries where `used` is not zero. The others are 0.
Eigen::VectorXd solve_on(Eigen::MatrixXd G, Eigen::VectorXd b, const Eigen::VectorXd& used);

}  // namespace homotopy
