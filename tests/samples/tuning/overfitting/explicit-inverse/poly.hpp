#pragma once
#include <cmath>
#include "overfitting.hpp"

namespace overfitting {

inline Matrix design(const Vector& x, int degree) {
    Matrix X(x.size(), degree + 1);
    for (int j = 0; j <= degree; j++) X.col(j) = x.array().pow(j);
    return X;
}

inline double rms(const Data& data, const Vector& theta) {
    return std::sqrt((design(data.x, theta.size() - 1) * theta - data.y).squaredNorm() / data.y.size());
}

}  // namespace overfitting
