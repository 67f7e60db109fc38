#include "ridge.hpp"

#include <cmath>
#include <ranges>
#include <stdexcept>

namespace ridge {

auto polynomial_features(const Vector& x, int degree) -> Matrix {
    Matrix features(x.size(), degree + 1);
    Eigen::ArrayXd power = Eigen::ArrayXd::Ones(x.size());
    for (const auto j : std::views::iota(0, degree + 1)) {
        features(Eigen::all, j) = power.matrix();
        power *= x.array();
    }
    return features;
}

auto rms_error(const Matrix& X, const Vector& y, const Vector& theta) -> double {
    const auto residual = (X * theta - y).eval();
    return std::sqrt(residual.array().abs2().sum() / static_cast<double>(residual.size()));
}

auto least_squares(const Matrix& X, const Vector& y) -> Vector {
    return X.completeOrthogonalDecomposition().pseudoInverse() * y;
}

auto solve_ridge(const Matrix& X, const Vector& y, double lambda) -> Vector {
    const auto n = X.cols();
    return (X.transpose() * X + lambda * Matrix::Identity(n, n)).llt().solve(X.transpose() * y);
}

auto normal_equation(const Matrix& X, const Vector& y, double lambda) -> Vector {
    Vector penalties = Vector::Zero(X.cols());
    penalties(Eigen::seq(1, Eigen::last)).setConstant(lambda);
    return solve_weighted(X, y, penalties);
}

auto solve_weighted(const Matrix& X, const Vector& y, const Vector& penalties) -> Vector {
    Matrix system = penalties.asDiagonal().toDenseMatrix();
    system.noalias() += X.adjoint() * X;
    const Eigen::LLT<Matrix> cholesky{system};
    if (cholesky.info() != Eigen::Success) throw std::runtime_error{"system is not positive definite"};
    return cholesky.solve(X.adjoint() * y);
}

}  // namespace ridge
