// Another right solution, which rounds differently. A case is kept only if this one agrees with the
// reference.
#include "homework.hpp"

namespace homework {

double mean(const Vector& x) {
  double sum = 0;
  for (const double value : x) sum += value;
  return sum / x.size();
}

double variance(const Vector& x) {
  const double centre = mean(x);
  return (x.squaredNorm() - x.size() * centre * centre) / (x.size() - 1);
}

Vector moving_average(const Vector& x, int window) {
  Vector averages(x.size() - window + 1);
  double sum = x.head(window - 1).sum();
  for (int i = 0; i < averages.size(); ++i) {
    sum += x(i + window - 1);
    averages(i) = sum / window;
    sum -= x(i);
  }
  return averages;
}

}  // namespace homework
