// Random problems, and the definitions that the references are held to. They share no code with the
// references.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <Eigen/Dense>
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "problems.hpp"

namespace definitions {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

// RC_PARAMS in the environment asks for another seed, or for more cases.
inline const int kSeeded = setenv("RC_PARAMS", "seed=1 max_success=20", 0);

inline int between(int low, int high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

// RapidCheck chooses, and shrinks, the shape. The numbers follow from one seed.
struct Problem {
  ridgeline::Draw draw{
      *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()))};
  int cols = between(1, 5);
  int rows = 3 * cols + between(3, 9);
  Matrix X = course::design_matrix(draw, rows, cols);
  Vector theta = draw.normal_vector(cols);
  Vector y = X * theta + draw.normal_vector(rows);
  Vector labels = y.unaryExpr([](double value) { return value > 0 ? 1.0 : 0.0; });
  double lambda = draw.log_uniform(0.3, 30);

  double squared_loss(const Vector& w) const {
    double sum = 0;
    for (int i = 0; i < rows; ++i) sum += std::pow(score(i, w) - y(i), 2);
    return sum;
  }

  double cross_entropy(const Vector& w) const {
    double sum = 0;
    for (int i = 0; i < rows; ++i) {
      const double h = 1 / (1 + std::exp(-score(i, w)));
      sum -= std::log(labels(i) == 1 ? h : 1 - h);
    }
    return sum;
  }

  double score(int i, const Vector& w) const {
    double sum = 0;
    for (int j = 0; j < cols; ++j) sum += X(i, j) * w(j);
    return sum;
  }

  Vector loss_slopes(const Vector& w) const;
};

// Σ |wⱼ|^q from j = first on, where a zero pays nothing.
inline double power_sum(const Vector& w, double q, int first = 0) {
  double sum = 0;
  for (int j = first; j < w.size(); ++j) sum += w(j) == 0 ? 0 : std::pow(std::abs(w(j)), q);
  return sum;
}

inline Vector with_entry(Vector w, int j, double value) {
  w(j) = value;
  return w;
}

// The gradient by central differences.
Vector slopes(const Vector& at, auto f) {
  constexpr double kStep = 1e-5;
  Vector result(at.size());
  for (int j = 0; j < at.size(); ++j) {
    result(j) = (f(with_entry(at, j, at(j) + kStep)) - f(with_entry(at, j, at(j) - kStep))) / (2 * kStep);
  }
  return result;
}

inline Vector Problem::loss_slopes(const Vector& w) const {
  return slopes(w, [&](const Vector& v) { return squared_loss(v); });
}

inline void require_close(double actual, double expected, double tolerance = 1e-6) {
  RC_ASSERT(std::abs(actual - expected) <= tolerance * (1 + std::abs(expected)));
}

inline void require_close(const Vector& actual, const Vector& expected, double tolerance = 1e-6) {
  RC_ASSERT(actual.size() == expected.size());
  for (int j = 0; j < actual.size(); ++j) require_close(actual(j), expected(j), tolerance);
}

void require_stationary(const Vector& at, auto f) { require_close(slopes(at, f), Vector::Zero(at.size())); }

// The conditions for a minimum of a smooth convex function, with these slopes at w, plus λ Σ |wⱼ|.
inline void require_l1_optimal(const Vector& w, const Vector& smooth_slopes, double lambda) {
  for (int j = 0; j < w.size(); ++j) {
    if (w(j) == 0) {
      RC_ASSERT(std::abs(smooth_slopes(j)) <= lambda + 1e-6);
    } else {
      require_close(smooth_slopes(j), -std::copysign(lambda, w(j)));
    }
  }
}

// No point of a fine grid over [−reach, reach], which includes 0, is lower than `best`.
void require_lowest(double best, double reach, auto f) {
  constexpr int kSteps = 300;
  double lowest = f(0);
  for (int k = -kSteps; k <= kSteps; ++k) lowest = std::min(lowest, f(reach * k / kSteps));
  RC_ASSERT(f(best) <= lowest + 1e-9);
}

}  // namespace definitions
