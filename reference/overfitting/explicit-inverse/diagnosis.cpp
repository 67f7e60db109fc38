#include "polynomial.hpp"

namespace overfitting {

Diagnosis diagnose(const Data& train, const Data& validation, int degree, double lambda, double noise) {
  const Vector theta = fit_polynomial(train, degree, lambda);
  if (rms(train, theta) >= 2 * noise) return Diagnosis::Underfit;
  return rms(validation, theta) >= 2 * noise ? Diagnosis::Overfit : Diagnosis::GoodFit;
}

Progress read_history(const std::vector<double>& history, double tolerance) {
  const Vector costs = Eigen::Map<const Vector>(history.data(), std::ssize(history));
  const Eigen::Index last = costs.size() - 1;
  if (!costs.allFinite() || costs(last) > costs(0)) return Progress::Diverging;
  return std::abs(costs(last) - costs(last - 1)) < tolerance ? Progress::Converged : Progress::StillFalling;
}

HugeLambda huge_lambda_effect() { return HugeLambda::Underfits; }

Monitor what_to_monitor() { return Monitor::LossPlusPenalty; }

}  // namespace overfitting
