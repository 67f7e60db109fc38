#include "ridge.hpp"
#include "helpers.hpp"

#include <cmath>

namespace ridge {

Matrix polynomial_features(const Vector& x, int degree) {
    Matrix out = Matrix::Zero(x.size(), degree + 1);
    for (int k = 0; k <= degree; ++k) {
        out.col(k) = x.unaryExpr([k](double v) { return std::pow(v, k); });
    }
    return out;
}

double rms_error(const Matrix& X, const Vector& y, const Vector& theta) {
    return std::sqrt(helpers::sum_of_squares(X * theta - y) / double(X.rows()));
}

Vector least_squares(const Matrix& X, const Vector& y) {
    return X.bdcSvd(Eigen::ComputeThinU | Eigen::ComputeThinV).solve(y);
}

Vector solve_ridge(const Matrix& X, const Vector& y, double lambda) {
    return helpers::shrink(X, y, lambda);
}

Vector normal_equation(const Matrix& X, const Vector& y, double lambda) {
    const Eigen::Index n = X.cols() - 1;
    if (n == 0) return Vector::Constant(1, y.mean());

    // Centring removes the intercept from the problem.
    const Eigen::RowVectorXd means = X.rightCols(n).colwise().mean();
    const Matrix centred = X.rightCols(n).rowwise() - means;
    const Vector target = y.array() - y.mean();
    const Vector w = helpers::shrink(centred, target, lambda);

    Vector theta(n + 1);
    theta << y.mean() - means.dot(w), w;
    return theta;
}

Vector solve_weighted(const Matrix& X, const Vector& y, const Vector& penalties) {
    Matrix A = Matrix::Zero(X.rows() + X.cols(), X.cols());
    A.block(0, 0, X.rows(), X.cols()) = X;
    A.block(X.rows(), 0, X.cols(), X.cols()).diagonal() = penalties.array().sqrt().matrix();
    Vector b = y;
    b.conservativeResize(A.rows());
    b.tail(X.cols()).setZero();
    return A.jacobiSvd(Eigen::ComputeThinU | Eigen::ComputeThinV).solve(b);
}

}  // namespace ridge
