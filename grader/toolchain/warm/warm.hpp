#include "runner/prelude.hpp"
#include "runner/standard_headers.hpp"
namespace ridgeline_warm {
using M = Eigen::MatrixXd;
using V = Eigen::VectorXd;
inline void a(const M& X, const V& y, double l, V& r, M& A, std::vector<double>& h) {
  A = X.transpose() * X;
  A += l * M::Identity(2, 2);
  r = A.ldlt().solve(y);
  r = A.inverse() * y;
  r = X.householderQr().solve(y);
  r = X * y - y;
  l = (X * y - y).squaredNorm();
  r = X.transpose() * y / l;
  r = l * y;
  r = y + r;
  r = y - l * r;
  r = V::Constant(2, l);
  A.diagonal() += y;
  r = A.ldlt().solve(X.transpose() * y);
  l = r.squaredNorm();
  h.push_back(l);
  A.col(0).setOnes();
  A.col(1) = A.col(0).cwiseProduct(y);
  l = r(0) + r[0] + A(0, 0) + y(0) + X(0, 0);
}
}  // namespace ridgeline_warm
