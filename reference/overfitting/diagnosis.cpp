#include <algorithm>
#include <cmath>

#include "errors.hpp"
#include "overfitting.hpp"

namespace overfitting {

// No model predicts better than the noise allows, so the noise is the yardstick for both errors.
Diagnosis diagnose(const Data& train, const Data& validation, int degree, double lambda, double noise) {
  const Errors errors = errors_of_fit(train, validation, degree, lambda);
  const double high = 1.7 * noise;  // halfway between low and high
  if (errors.train > high) return Diagnosis::Underfit;
  if (errors.validation > high) return Diagnosis::Overfit;
  return Diagnosis::GoodFit;
}

Progress read_history(const std::vector<double>& history, double tolerance) {
  const bool finite = std::ranges::all_of(history, [](double cost) { return std::isfinite(cost); });
  const double last = history.back();
  const double before_last = history[history.size() - 2];
  if (!finite || last > history.front()) return Progress::Diverging;
  if (std::abs(last - before_last) < tolerance) return Progress::Converged;
  return Progress::StillFalling;
}

// Every weight but the intercept is pressed to zero, which leaves a flat line.
HugeLambda huge_lambda_effect() { return HugeLambda::Underfits; }

// Descent minimises the sum. Either part alone may rise on a healthy run.
Monitor what_to_monitor() { return Monitor::LossPlusPenalty; }

}  // namespace overfitting
