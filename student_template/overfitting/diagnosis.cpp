// Replace each function's two lines with your own code. overfitting.hpp has the formulas.
#include <cmath>
#include <stdexcept>
#include <tuple>

#include "overfitting.hpp"

namespace overfitting {

// A verdict from the two errors, each measured against the noise.
Diagnosis diagnose(const Data& train, const Data& validation, int degree, double lambda, double noise) {
  std::ignore = std::tie(train, validation, degree, lambda, noise);
  throw std::logic_error("diagnose is not written yet");
}

// A verdict on a run of an iterative method, from the values that it recorded.
Progress read_history(const std::vector<double>& history, double tolerance) {
  std::ignore = std::tie(history, tolerance);
  throw std::logic_error("read_history is not written yet");
}

// The handout's two questions. Replace Unanswered with your answer.
HugeLambda huge_lambda_effect() { return HugeLambda::Unanswered; }

Monitor what_to_monitor() { return Monitor::Unanswered; }

}  // namespace overfitting
