#include "problem.h"

#include <cassert>
#include <cmath>
#include <stdexcept>

namespace ridge {

Matrix polynomial_features(const Vector& x, int degree) {
    if (degree < 0) {
        throw std::invalid_argument("degree must not be negative");
    }
    Matrix result(x.size(), degree + 1);
    for (int power = 0; power <= degree; ++power) {
        result.col(power) = x.unaryExpr([power](double value) { return std::pow(value, power); });
    }
    return result;
}

double rms_error(const Matrix& X, const Vector& y, const Vector& theta) {
    Problem problem(X, y, 0.0);
    return std::sqrt(2.0 * problem.loss(theta));
}

Vector least_squares(const Matrix& X, const Vector& y) {
    assert(X.rows() == y.size());
    return X.completeOrthogonalDecomposition().pseudoInverse() * y;
}

Vector solve_ridge(const Matrix& X, const Vector& y, double lambda) {
    Matrix gram = X.transpose() * X;
    gram.diagonal().array() += lambda;
    Eigen::LLT<Matrix> cholesky(gram);
    return cholesky.solve(X.transpose() * y);
}

// Centring removes the intercept; the rest is plain ridge.
Vector normal_equation(const Matrix& X, const Vector& y, double lambda) {
    const int features = X.cols() - 1;
    Vector theta(X.cols());
    theta(0) = y.mean();
    if (features == 0) {
        return theta;
    }
    Eigen::RowVectorXd means = X.rightCols(features).colwise().mean();
    Matrix centredX = X.rightCols(features).rowwise() - means;
    Vector centredY = y.array() - y.mean();
    theta.tail(features) = solve_ridge(centredX, centredY, lambda);
    theta(0) -= means.dot(theta.tail(features));
    return theta;
}

Vector solve_weighted(const Matrix& X, const Vector& y, const Vector& penalties) {
    assert(penalties.size() == X.cols());
    Matrix lhs = X.transpose() * X;
    lhs += penalties.asDiagonal();
    return lhs.lu().solve(X.transpose() * y);
}

} // namespace ridge
