#pragma once

#include <cmath>

#include "overfitting.hpp"

namespace overfitting {

inline Matrix powers(const Vector& x, Eigen::Index columns) {
  Matrix X(x.size(), columns);
  for (int j = 0; j < columns; ++j) X.col(j) = x.array().pow(j);
  return X;
}

inline double rms(const Data& data, const Vector& theta) {
  return std::sqrt((powers(data.x, theta.size()) * theta - data.y).array().square().mean());
}

}  // namespace overfitting
