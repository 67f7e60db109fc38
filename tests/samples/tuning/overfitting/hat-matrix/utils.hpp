#pragma once

#include <Eigen/Dense>
#include <cmath>

namespace utils {

using Mat = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic>;
using Vec = Eigen::Matrix<double, Eigen::Dynamic, 1>;

inline Mat vandermonde(const Vec& x, int degree) {
    Mat V = Mat::Constant(x.rows(), degree + 1, 1.0);
    for (int k = 1; k <= degree; k++) V.rightCols(degree + 1 - k).array().colwise() *= x.array();
    return V;
}

inline Mat regularizer(int degree, double lambda) {
    Vec d = Vec::Ones(degree + 1) - Vec::Unit(degree + 1, 0);
    return (lambda * d).asDiagonal();
}

template <typename T>
double rms(const Eigen::MatrixBase<T>& residuals) {
    return std::sqrt(residuals.array().square().sum() / residuals.size());
}

}  // namespace utils
