#pragma once

#include <cmath>

#include "overfitting.hpp"

namespace overfitting {

inline double evaluate(const Vector& theta, double x) {
  double value = 0;
  for (Eigen::Index j = theta.size() - 1; j >= 0; --j) value = value * x + theta[j];
  return value;
}

inline double error_of(const Vector& theta, const Data& data) {
  double sum = 0;
  for (int i = 0; i < data.x.size(); ++i) sum += std::pow(evaluate(theta, data.x[i]) - data.y[i], 2);
  return std::sqrt(sum / data.x.size());
}

}  // namespace overfitting
