#include "homotopy.hpp"

namespace homotopy {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

VectorXd solve_on(MatrixXd G, VectorXd b, const VectorXd& used) {
  for (Index j = 0; j < b.size(); ++j) {
    if (used(j) != 0) continue;
    G.row(j).setZero();
    G.col(j).setZero();
    G(j, j) = 1;
    b(j) = 0;
  }
  return G.llt().solve(b);
}

std::vector<VectorXd> knots(const MatrixXd& G, const VectorXd& b, double lambda) {
  VectorXd w = VectorXd::Zero(b.size());
  VectorXd signs = w;
  std::vector<VectorXd> path{w};
  Index changed = 0;
  double level = b.cwiseAbs().maxCoeff(&changed);  // λ/2, which every active correlation equals in size
  double new_sign = b(changed) > 0 ? 1 : -1;
  while (level > lambda / 2 && changed >= 0) {
    signs(changed) = new_sign;
    const VectorXd direction = solve_on(G, signs, signs);
    const VectorXd correlation = b - G * w;
    const VectorXd fall = G * direction;

    double length = level - lambda / 2;
    changed = -1;
    const auto consider = [&](double distance, Index j, double sign) {
      if (distance >= length) return;
      length = distance;
      changed = j;
      new_sign = sign;
    };
    for (Index j = 0; j < b.size(); ++j) {
      if (signs(j) * direction(j) < 0) consider(-w(j) / direction(j), j, 0);
      for (const double sign : {1.0, -1.0}) {
        const double closing = 1 - sign * fall(j);
        if (signs(j) == 0 && closing > 0) consider((level - sign * correlation(j)) / closing, j, sign);
      }
    }
    w += length * direction;
    level -= length;
    if (changed >= 0) w(changed) = 0;
    path.push_back(w);
  }
  return path;
}

}  // namespace homotopy
