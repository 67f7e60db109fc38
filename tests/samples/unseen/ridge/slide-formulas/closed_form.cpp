#include "ridge.hpp"
#include <cmath>

namespace ridge {

Matrix polynomial_features(const Vector& x, int degree) {
    Matrix X(x.size(), degree + 1);
    for (int i = 0; i < x.size(); i++) {
        for (int j = 0; j <= degree; j++) {
            X(i, j) = pow(x(i), j);
        }
    }
    return X;
}

double rms_error(const Matrix& X, const Vector& y, const Vector& theta) {
    double sse = (X * theta - y).transpose() * (X * theta - y);
    return sqrt(sse / X.rows());
}

Vector least_squares(const Matrix& X, const Vector& y) {
    return (X.transpose() * X).inverse() * X.transpose() * y;
}

// first lecture
Vector solve_ridge(const Matrix& X, const Vector& y, double lambda) {
    Matrix I = Matrix::Identity(X.cols(), X.cols());
    return (lambda * I + X.transpose() * X).inverse() * X.transpose() * y;
}

// second lecture
Vector normal_equation(const Matrix& X, const Vector& y, double lambda) {
    int n = X.cols();
    Matrix D = Matrix::Identity(n, n);
    D(0, 0) = 0;
    return (X.transpose() * X + lambda * D).inverse() * X.transpose() * y;
}

Vector solve_weighted(const Matrix& X, const Vector& y, const Vector& penalties) {
    Matrix P = penalties.asDiagonal();
    return (X.transpose() * X + P).inverse() * X.transpose() * y;
}

}
