#pragma once

#include <Eigen/Core>
#include <Eigen/SVD>

namespace helpers {

template <typename Derived>
double sum_of_squares(const Eigen::MatrixBase<Derived>& v) {
    return v.cwiseAbs2().sum();
}

// Ridge shrinks each singular direction by s / (s^2 + lambda).
inline Eigen::VectorXd shrink(const Eigen::MatrixXd& A, const Eigen::VectorXd& b, double lambda) {
    Eigen::JacobiSVD<Eigen::MatrixXd> svd(A, Eigen::ComputeThinU | Eigen::ComputeThinV);
    const Eigen::VectorXd s = svd.singularValues();
    const Eigen::VectorXd factors = s.array() / (s.array().square() + lambda);
    return svd.matrixV() * factors.asDiagonal() * svd.matrixU().transpose() * b;
}

}  // namespace helpers
