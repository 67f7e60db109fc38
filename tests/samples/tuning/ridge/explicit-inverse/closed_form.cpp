#include "ridge.hpp"
#include <cmath>

namespace ridge {

Matrix polynomial_features(const Vector& x, int degree) {
    Matrix X(x.size(), degree + 1);
    for (int j = 0; j <= degree; j++) {
        X.col(j) = x.array().pow(j);
    }
    return X;
}

double rms_error(const Matrix& X, const Vector& y, const Vector& theta) {
    return std::sqrt((X * theta - y).squaredNorm() / X.rows());
}

Vector least_squares(const Matrix& X, const Vector& y) {
    return (X.transpose() * X).inverse() * X.transpose() * y;
}

Vector solve_ridge(const Matrix& X, const Vector& y, double lambda) {
    return (X.transpose() * X + lambda * Matrix::Identity(X.cols(), X.cols())).inverse() * X.transpose() * y;
}

Vector normal_equation(const Matrix& X, const Vector& y, double lambda) {
    Matrix D = Matrix::Identity(X.cols(), X.cols());
    D(0, 0) = 0;  // the intercept is free
    return (X.transpose() * X + lambda * D).inverse() * X.transpose() * y;
}

Vector solve_weighted(const Matrix& X, const Vector& y, const Vector& penalties) {
    Matrix P = penalties.asDiagonal();
    return (X.transpose() * X + P).inverse() * (X.transpose() * y);
}

}  // namespace ridge
