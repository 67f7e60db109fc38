// Ingredients that the cases of several assignments share. They stay away from the values that hide a
// mistake: weights of 0 or 1, λ = 1, a square X, a centred y.
#pragma once

#include <Eigen/Dense>
#include <cmath>
#include <cstddef>
#include <vector>

#include "cases/draw.hpp"

namespace course {

using ridgeline::Draw;

// A column of ones, then features that are neither centred nor of unit scale.
inline Eigen::MatrixXd design_matrix(Draw& draw, int rows, int cols) {
  Eigen::MatrixXd X = draw.normal_matrix(rows, cols);
  X.col(0).setOnes();
  for (int j = 1; j < cols; ++j) {
    X.col(j) *= draw.uniform(0.7, 1.4);
    X.col(j).array() += draw.uniform(-0.5, 0.5);
  }
  return X;
}

// Of either sign, and between `low` and `high` in size.
inline Eigen::VectorXd signed_weights(Draw& draw, Eigen::Index size, double low, double high) {
  Eigen::VectorXd weights = draw.uniform_vector(size, low, high);
  for (double& weight : weights) weight *= draw.sign();
  return weights;
}

// To two decimals, so that a message can show it in full.
inline double round_number(Draw& draw, double low, double high) {
  return std::round(100 * draw.uniform(low, high)) / 100;
}

// Too small to end any descent that is still moving.
inline constexpr double kNeverSettles = 1e-14;

// As α, too small to move a weight that is not near 0. The cost then changes by exactly 0, however it is
// summed, which is still not less than a tolerance of 0.
inline constexpr double kNeverMoves = 1e-30;

// The change of cost that the given update made.
inline double change_at(const std::vector<double>& history, std::size_t update) {
  return std::abs(history[update] - history[update - 1]);
}

// Rejects the case unless every update changes the cost by far more than rounding does.
inline void require_still_moving(const std::vector<double>& history) {
  for (std::size_t k = 1; k < history.size(); ++k) Draw::require(change_at(history, k) > 1e-9);
}

// A Stop::tolerance that ends this history after the given update, with every change well clear of it.
inline double tolerance_that_stops_at(const std::vector<double>& history, std::size_t update) {
  Draw::require(update < history.size());
  const double last = change_at(history, update);
  const double tolerance = update == 1 ? 3 * last : std::sqrt(last * change_at(history, update - 1));
  Draw::require(tolerance > 1.02 * last && tolerance > 1e-9);
  for (std::size_t k = 1; k < update; ++k) Draw::require(change_at(history, k) > 1.02 * tolerance);
  return tolerance;
}

}  // namespace course
