#pragma once

#include "overfitting.hpp"

#include <cmath>

namespace overfitting::detail {

[[nodiscard]] inline auto powers(const Eigen::Ref<const Vector>& x, Eigen::Index count) -> Matrix {
    return Matrix::NullaryExpr(x.size(), count,
                               [&](Eigen::Index i, Eigen::Index j) { return std::pow(x[i], static_cast<double>(j)); });
}

[[nodiscard]] inline auto error(const Data& data, const Vector& theta) -> double {
    Vector residual = data.y;
    residual.noalias() -= powers(data.x, theta.size()) * theta;
    return std::sqrt(residual.array().abs2().mean());
}

}  // namespace overfitting::detail
