#include <algorithm>
#include <cmath>
#include <iostream>

#include "model.hpp"

overfitting::Diagnosis overfitting::diagnose(const Data& train, const Data& validation, int degree,
                                             double lambda, double noise) {
  const Model model(train, degree, lambda);
  const double seen = model.error(train) / noise;
  const double unseen = model.error(validation) / noise;
  std::cout << "errors in units of the noise: " << seen << ", " << unseen << '\n';
  if (std::max(seen, unseen) < 1.5) return Diagnosis::GoodFit;
  return seen < 1.5 ? Diagnosis::Overfit : Diagnosis::Underfit;
}

overfitting::Progress overfitting::read_history(const std::vector<double>& history, double tolerance) {
  const auto broken = [](double cost) { return !std::isfinite(cost); };
  if (std::ranges::any_of(history, broken) || history.front() < history.back()) return Progress::Diverging;
  const auto [low, high] = std::minmax(history.rbegin()[0], history.rbegin()[1]);
  return high - low < tolerance ? Progress::Converged : Progress::StillFalling;
}

overfitting::HugeLambda overfitting::huge_lambda_effect() { return HugeLambda::Underfits; }

overfitting::Monitor overfitting::what_to_monitor() { return Monitor::LossPlusPenalty; }
