// The expected results come from this file, and mistakes.yaml edits its text.
#include "homework.hpp"

namespace homework {

double mean(const Vector& x) { return x.sum() / x.size(); }

double variance(const Vector& x) {
  const Vector deviations = x.array() - mean(x);
  return deviations.squaredNorm() / (x.size() - 1);
}

Vector moving_average(const Vector& x, int window) {
  Vector averages(x.size() - window + 1);
  for (int i = 0; i < averages.size(); ++i) averages(i) = mean(x.segment(i, window));
  return averages;
}

}  // namespace homework
