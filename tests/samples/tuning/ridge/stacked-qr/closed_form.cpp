#include "ridge.hpp"

#include <cassert>
#include <cmath>

using Eigen::MatrixXd;
using Eigen::VectorXd;

MatrixXd ridge::polynomial_features(const VectorXd& x, int degree)
{
    MatrixXd V(x.size(), degree + 1);
    V.col(0).setOnes();
    for (int p = 1; p <= degree; ++p)
        V.col(p) = V.col(p - 1).array() * x.array();
    return V;
}

double ridge::rms_error(const MatrixXd& X, const VectorXd& y, const VectorXd& theta)
{
    return (y - X * theta).norm() / std::sqrt(y.size());
}

VectorXd ridge::least_squares(const MatrixXd& X, const VectorXd& y)
{
    return X.colPivHouseholderQr().solve(y);
}

// Each penalty acts as one more sample, with target zero.
VectorXd ridge::solve_ridge(const MatrixXd& X, const VectorXd& y, double lambda)
{
    const auto m = X.rows(), n = X.cols();
    MatrixXd A(m + n, n);
    A << X, std::sqrt(lambda) * MatrixXd::Identity(n, n);
    VectorXd b(m + n);
    b << y, VectorXd::Zero(n);
    return A.householderQr().solve(b);
}

VectorXd ridge::normal_equation(const MatrixXd& X, const VectorXd& y, double lambda)
{
    VectorXd p(X.cols());
    p.setConstant(lambda);
    p[0] = 0.0;
    return solve_weighted(X, y, p);
}

VectorXd ridge::solve_weighted(const MatrixXd& X, const VectorXd& y, const VectorXd& penalties)
{
    assert(penalties.size() == X.cols());
    const auto m = X.rows(), n = X.cols();
    MatrixXd A(m + n, n);
    A.topRows(m) = X;
    A.bottomRows(n) = penalties.cwiseSqrt().asDiagonal();
    VectorXd b = VectorXd::Zero(m + n);
    b.head(m) = y;
    Eigen::ColPivHouseholderQR<MatrixXd> qr(A);
    return qr.solve(b);
}
