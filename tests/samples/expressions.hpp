// Uses every member that the warm header's light bases and shortcuts replace, and prints a digest of the results
// to nine digits. Plain Eigen must print the same.
#include <Eigen/Dense>
#include <cmath>
#include <cstdio>

// Optimising this would take g++ minutes.
#pragma GCC optimize("O0")

struct Digest {
  double sum = 0;
  int count = 0;

  void add(double x) { sum += std::atan(x) * (1 + std::sin(++count)); }
  template <class T>
  __attribute__((noinline)) void add(const Eigen::DenseBase<T>& e) {
    const auto plain = e.eval();
    add(plain.rows() * 10.0 + plain.cols());
    for (int i = 0; i < plain.rows(); ++i)
      for (int j = 0; j < plain.cols(); ++j) add(double(plain(i, j)));
  }
  template <class... T>
  void print(const T&... each) {
    (add(each), ...);
    std::printf("%d %.9g\n", count, sum);
  }
};

// For a source file of its own: with the rest, g++'s code would pass the limit on one file.
inline void print_kernel_digests(const Eigen::MatrixXd& X, const Eigen::VectorXd& y) {
  const auto G = X.transpose() * X + 0.5 * Eigen::MatrixXd::Identity(3, 3);
  const auto qr = X.householderQr();
  const Eigen::EigenSolver<Eigen::MatrixXd> spectrum(G);
  Digest().print(qr.householderQ().transpose() * y, qr.householderQ() * X, G.eigenvalues().real(), G.lu().rcond(),
                 G.fullPivLu().rcond(), Eigen::MatrixXd(G).eigenvalues().cwiseAbs(), spectrum.eigenvectors().cwiseAbs());
}
void print_kernel_digests_elsewhere(const Eigen::MatrixXd& X, const Eigen::VectorXd& y);

inline void print_digests() {
  using namespace Eigen;
  MatrixXd X(4, 3);
  X << 1, 2, -3, 0.5, -1, 4, 2, 2, 1, -2, 3, 0.25;
  VectorXd v(3), y(4);
  v << 0.5, -1.5, 2;
  y << 1, -2, 3, 0.5;
  const auto r = X * v - y;
  const auto a = r.array();
  const auto p = a.abs() + 1;
  const auto G = X.transpose() * X + 0.5 * MatrixXd::Identity(3, 3);

  Digest().print(r.sum(), r.mean(), r.minCoeff(), r.maxCoeff(), r.norm(), r.squaredNorm(), r.prod(), r.dot(y), y.dot(r),
                 X.row(1).dot(v), r.lpNorm<1>(), r.lpNorm<Infinity>(), (r.transpose() * r).value(), double(r == r), G.trace(),
                 G.determinant(), (a > 0).count(), (a > 0).any(), (a > 0).all(), r.allFinite(), r.hasNaN());
  Digest().print(-r, r + y, y - r, r * 2, 3 * r, r / 4, r.cwiseProduct(y), r.cwiseQuotient(y), r.cwiseMin(y), r.cwiseMax(0.5),
                 r.cwiseMin(1), r.cwiseAbs().cwiseSqrt(), r.cwiseAbs2(), r.cwiseSign(), r.cwiseInverse(), r.normalized(),
                 r.unaryExpr([](double x) { return x - 1; }), r.binaryExpr(y, [](double x, double z) { return x - 2 * z; }));
  Digest().print(a - 1, 1 - a, a / 2, 2 / a, a + p, a - p, a * p, a / p, p.pow(1.5), a.pow(3), p.pow(a), a.min(p / 9), a.max(0),
                 a.square(), a.cube(), a.abs2(), p.sqrt(), p.rsqrt(), a.inverse(), a.sign(), a.exp(), a.expm1(), p.log(), p.log1p(),
                 p.log10(), a.logistic(), a.sin(), a.cos(), a.tanh(), a.cosh(), a.round(), a.floor(), a.ceil(), exp(-a), a.cast<int>());
  Digest().print(a < 0, a <= a, a > a, a >= 5.75, a == a, a != a, 0 < a, 0 >= a, 1 > a, !(a < 0), (a < 0) && (p > 5), (a < 0) || (p > 7),
                 a.isNaN(), a.isFinite(), (a > 0).select(a, p), (a > 0).select(r, 7), (a > 0).select(7, y));
  Digest().print(r.head(2), r.tail(2), r.segment(1, 2), G.row(1), G.col(2), G.block(1, 0, 2, 2), G.diagonal(), r.reverse(),
                 (2 * X).colwise().sum(), (2 * X).rowwise().mean(), (2 * X).rowwise() - v.transpose(), r.replicate(1, 2),
                 (2 * X).transpose(), r * v.transpose(), r.asDiagonal() * X, (2 * X) * v.asDiagonal(), y.transpose() * X);
  Digest().print(G.inverse() * X.transpose() * y, G.ldlt().solve(X.transpose() * y), G.ldlt().solve(2 * X.topRows(3)),
                 G.lu().solve(2 * v), v - G.ldlt().solve(2 * v));

  print_kernel_digests_elsewhere(X, y);

  // Aliasing, safe and not, must come out as it does in Eigen.
  VectorXd u = y, w = v, t = y, s = v;
  MatrixXd A = X.topRows(3), B = A;
  u.tail(3) = u.head(3) * 2;
  w = G * w;
  w -= 0.1 * (A * w - v);
  t = t.reverse() + t;
  s.noalias() = A * s;
  A = A * A;
  B.row(0) = B.col(0).transpose() * 2;
  B.topLeftCorner(2, 2).noalias() += X.topLeftCorner(2, 3) * X.topLeftCorner(3, 2);
  v *= 2;  // r is lazy, and sees this
  Digest().print(u, w, t, s, A, B, r);
  std::puts("end of digests");
}
