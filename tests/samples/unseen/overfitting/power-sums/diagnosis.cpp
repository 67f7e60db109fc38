#include <math.h>
#include "overfitting.hpp"

namespace overfitting
{

double errorOf(const Vector &theta, const Data &d, int n); // in curves.cpp

Diagnosis diagnose(const Data &train, const Data &validation, int degree, double lambda, double noise)
{
  Vector theta = fit_polynomial(train, degree, lambda);
  double e1 = errorOf(theta, train, train.x.size());
  double e2 = errorOf(theta, validation, validation.x.size());
  Diagnosis d = Diagnosis::GoodFit;
  if (e1 / noise >= 2)
    d = Diagnosis::Underfit;
  else if (e2 / noise >= 2)
    d = Diagnosis::Overfit;
  return d;
}

Progress read_history(const std::vector<double> &history, double tolerance)
{
  int last = history.size() - 1;
  bool bad = history[last] > history[0];
  for (int i = 0; i <= last; i++)
    if (!isfinite(history[i]))
      bad = true;
  if (bad)
    return Progress::Diverging;
  double diff = history[last] - history[last - 1];
  if (diff < tolerance && diff > -tolerance)
    return Progress::Converged;
  return Progress::StillFalling;
}

HugeLambda huge_lambda_effect()
{
  return HugeLambda::Underfits; // answer 3
}

Monitor what_to_monitor()
{
  return Monitor::LossPlusPenalty; // third plot
}

}
