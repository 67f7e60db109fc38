#pragma once

#include <cmath>

#include "overfitting.hpp"

namespace overfitting::poly {

inline Matrix vandermonde(const Vector& x, Eigen::Index degree) {
  Matrix V(x.size(), degree + 1);
  V.col(0).setOnes();
  for (Eigen::Index j = 1; j <= degree; ++j) V.col(j) = V.col(j - 1).array() * x.array();
  return V;
}

inline Vector evaluate(const Vector& theta, const Vector& x) {
  return vandermonde(x, theta.size() - 1) * theta;
}

inline double rmse(const Vector& theta, const Data& data) {
  return std::sqrt((evaluate(theta, data.x) - data.y).array().square().mean());
}

}  // namespace overfitting::poly
