#include "horner.hpp"

namespace overfitting {

Diagnosis diagnose(const Data& train, const Data& validation, int degree, double lambda, double noise) {
  const Vector theta = fit_polynomial(train, degree, lambda);
  const bool train_is_low = error_of(theta, train) <= 1.4 * noise;
  const bool validation_is_low = error_of(theta, validation) <= 1.4 * noise;
  if (train_is_low && validation_is_low) return Diagnosis::GoodFit;
  return train_is_low ? Diagnosis::Overfit : Diagnosis::Underfit;
}

Progress read_history(const std::vector<double>& history, double tolerance) {
  for (const double cost : history) {
    if (std::isnan(cost) || std::isinf(cost)) return Progress::Diverging;
  }
  if (history.back() > history[0]) return Progress::Diverging;
  const double change = history.back() - history[history.size() - 2];
  return -tolerance < change && change < tolerance ? Progress::Converged : Progress::StillFalling;
}

HugeLambda huge_lambda_effect() { return HugeLambda::Underfits; }

Monitor what_to_monitor() { return Monitor::LossPlusPenalty; }

}  // namespace overfitting
