#include "overfitting.hpp"

namespace overfitting {

Diagnosis diagnose(const Data& train, const Data& validation, int degree, double lambda, double noise) {
  const Curve c = lambda_curve(train, validation, degree, Vector::Constant(1, lambda));
  const double high = 1.7 * noise;
  return c.train[0] > high ? Diagnosis::Underfit : c.validation[0] > high ? Diagnosis::Overfit : Diagnosis::GoodFit;
}

Progress read_history(const std::vector<double>& history, double tolerance) {
  const Eigen::Map<const Eigen::ArrayXd> h(history.data(), history.size());
  if (!h.isFinite().all() || h(Eigen::last) > h(0)) return Progress::Diverging;
  return h.tail(2).maxCoeff() - h.tail(2).minCoeff() < tolerance ? Progress::Converged : Progress::StillFalling;
}

HugeLambda huge_lambda_effect() { return HugeLambda::Underfits; }
Monitor what_to_monitor() { return Monitor::LossPlusPenalty; }

}  // namespace overfitting
