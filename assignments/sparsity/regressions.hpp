// Small regression problems on which every sound method ends quickly, and values of λ that suit them.
#pragma once

#include <cmath>
#include <tuple>

#include "coordinate_descent.hpp"
#include "problems.hpp"
#include "sparsity.hpp"

namespace regressions {

using course::round_number;
using ridgeline::Draw;
using sparsity::Matrix;
using sparsity::Price;
using sparsity::Vector;

struct Problem {
  Matrix X;
  Vector y;
};

// A range to draw from.
struct Band {
  double low;
  double high;
};

inline Vector eigenvalues(const Matrix& A) { return Eigen::SelfAdjointEigenSolver<Matrix>(A).eigenvalues(); }

// Proximal gradient gains ten digits in about 23 times the condition number of steps.
inline void require_well_conditioned(const Matrix& X) {
  const Vector spectrum = eigenvalues(X.transpose() * X);
  Draw::require(spectrum.maxCoeff() < 16 * spectrum.minCoeff());
}

// Column 0 matters most and pulls downwards, which shows a free intercept and a lost absolute value.
inline Problem with_targets(Draw& draw, const Matrix& X) {
  require_well_conditioned(X);
  Vector truth = course::signed_weights(draw, X.cols(), 3, 9);
  truth(0) = -draw.uniform(12, 16);
  truth(1) *= 0.1;
  return {X, X * truth + 0.5 * draw.normal_vector(X.rows())};
}

// Correlated, and shorter than 1: a solver that takes their norms for 1 then ends somewhere, and can be
// named.
inline Problem short_columns(Draw& draw, int cols) {
  Matrix X = draw.normal_matrix(2 * cols + 3, cols);
  for (int j = 0; j < cols; ++j) X.col(j) *= draw.uniform(0.65, 0.88) / X.col(j).norm();
  return with_targets(draw, X);
}

// Too long for a step of 1. They are nearly orthogonal, so that a solver that only fails to divide still
// ends.
inline Problem long_columns(Draw& draw, int cols) {
  Matrix X = draw.normal_matrix(30, cols);
  for (int j = 0; j < cols; ++j) X.col(j) *= draw.uniform(1.7, 2.3) / X.col(j).norm();
  Matrix unit_diagonal = X.transpose() * X;
  unit_diagonal.diagonal().setOnes();
  Draw::require(eigenvalues(unit_diagonal).minCoeff() > 0.4);
  return with_targets(draw, X);
}

// Its useful values of λ run into the thousands.
inline Problem large_targets(Draw& draw, int cols) {
  Problem p = long_columns(draw, cols);
  p.y *= 25;
  return p;
}

using Maker = Problem (*)(Draw&, int);

inline Vector zeros(const Problem& p) { return Vector::Zero(p.X.cols()); }
inline Vector least_squares(const Problem& p) { return sparsity::bridge(p.X, p.y, 0, 2); }

inline Vector descend(const Problem& p, const Vector& start, const Price& price) {
  return sparsity::coordinate_descent(p.X, p.y, start, price);
}

// Negates columns until every weight's first move has this sign. A stop rule on signed moves then ends at
// once.
inline Matrix facing(double sign, Matrix X, const Vector& first_move) {
  for (int j = 0; j < X.cols(); ++j) X.col(j) *= sign * first_move(j) < 0 ? -1 : 1;
  return X;
}

inline bool same_signs(const Vector& a, const Vector& b) {
  return (a.array().sign() == b.array().sign()).all();
}

// A λ that is neither near 1, which hides a missing λ, nor near a knot where a weight enters or leaves.
double clear_lambda(Draw& draw, double scale, Band share, auto solve) {
  for (int attempt = 0; attempt < 3; ++attempt) {
    const double lambda = round_number(draw, share.low * scale, share.high * scale);
    if (std::abs(lambda - 1) < 0.25) continue;
    if (lambda == 0 || same_signs(solve(0.93 * lambda), solve(1.07 * lambda))) return lambda;
  }
  throw Draw::Rejected{};
}

// `share` is of lambda_max.
inline double clear_lambda(Draw& draw, const Problem& p, Band share, double q = 1, double l2 = 0) {
  const Vector start = q < 1 ? least_squares(p) : zeros(p);
  return clear_lambda(draw, sparsity::lambda_max(p.X, p.y), share,
                      [&](double lambda) { return descend(p, start, {lambda, q, l2}); });
}

// Whether an early sweep drops a weight to zero, and a later one brings it back for good.
inline bool a_weight_returns(const Problem& p, Vector w, const Price& price) {
  Eigen::ArrayX<bool> dropped = Eigen::ArrayX<bool>::Constant(w.size(), false);
  for (int k = 0; k < 3; ++k) {
    const Vector next = sparsity::sweep(p.X, p.y, w, price);
    dropped = dropped || (w.array() != 0 && next.array() == 0);
    w = next;
  }
  return dropped.any() && (dropped && descend(p, w, price).array().abs() > 0.3).any();
}

// A problem and a λ at which that happens. Few draws do, so the cheap test comes first.
inline std::tuple<Matrix, Vector, double> with_a_return(Draw& draw, Band share, double q, double l2 = 0) {
  const Problem p = short_columns(draw, 5);
  const double scale = sparsity::lambda_max(p.X, p.y);
  const double lambda = round_number(draw, share.low * scale, share.high * scale);
  Draw::require(a_weight_returns(p, q < 1 ? least_squares(p) : zeros(p), {lambda, q, l2}));
  return {p.X, p.y, clear_lambda(draw, p, {lambda / scale, lambda / scale}, q, l2)};
}

}  // namespace regressions
