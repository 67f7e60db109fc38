#pragma once

#include "ridge.hpp"

inline double prediction(const ridge::Matrix& X, Eigen::Index row, const ridge::Vector& theta) {
  double sum = 0;
  for (Eigen::Index j = 0; j < X.cols(); ++j) sum += X(row, j) * theta[j];
  return sum;
}

inline double squared_errors(const ridge::Matrix& X, const ridge::Vector& y, const ridge::Vector& theta) {
  double sum = 0;
  for (Eigen::Index i = 0; i < X.rows(); ++i) {
    const double error = prediction(X, i, theta) - y[i];
    sum += error * error;
  }
  return sum;
}
