#include <algorithm>

#include "poly.hpp"

namespace overfitting {

Diagnosis diagnose(const Data& train, const Data& validation, int degree, double lambda, double noise) {
  using enum Diagnosis;
  const Vector theta = fit_polynomial(train, degree, lambda);
  const auto high = [&](const Data& data) { return poly::rmse(theta, data) > 1.7 * noise; };
  return high(train) ? Underfit : high(validation) ? Overfit : GoodFit;
}

Progress read_history(const std::vector<double>& history, double tolerance) {
  const bool finite = std::ranges::all_of(history, [](double c) { return std::isfinite(c); });
  if (!finite || history.back() > history.front()) return Progress::Diverging;
  const double last_change = history.rbegin()[1] - history.back();
  return std::abs(last_change) < tolerance ? Progress::Converged : Progress::StillFalling;
}

HugeLambda huge_lambda_effect() { return HugeLambda::Underfits; }

Monitor what_to_monitor() { return Monitor::LossPlusPenalty; }

}  // namespace overfitting
