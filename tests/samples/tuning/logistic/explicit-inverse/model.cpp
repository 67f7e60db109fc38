#include "logistic.hpp"
#include <cmath>

namespace logistic {

Vector sigmoid(const Vector& z) {
    return 1.0 / (1.0 + (-z.array()).exp());
}

Matrix map_features(const Vector& u, const Vector& v, int degree) {
    Matrix out(u.size(), (degree + 1) * (degree + 2) / 2);
    int k = 0;
    for (int i = 0; i <= degree; i++)
        for (int j = 0; j <= i; j++)
            out.col(k++) = u.array().pow(i - j) * v.array().pow(j);
    return out;
}

Vector predict(const Matrix& X, const Vector& theta) {
    return ((X * theta).array() >= 0).cast<double>();
}

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    int m = X.rows();
    Vector z = X * theta;
    // log(1 + e^z) - yz, arranged so that exp cannot overflow
    double loss = (z.array().max(0.0) - y.array() * z.array() + (1.0 + (-z.array().abs()).exp()).log()).sum();
    return loss / m + lambda / (2.0 * m) * theta.tail(theta.size() - 1).squaredNorm();
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    int m = X.rows();
    Vector reg = theta;
    reg(0) = 0;
    return (1.0 / m) * X.transpose() * (sigmoid(X * theta) - y) + (lambda / m) * reg;
}

Matrix penalized_hessian(const Matrix& X, const Vector& theta, double lambda) {
    int m = X.rows();
    Vector h = sigmoid(X * theta);
    Vector s = h.array() * (1 - h.array());
    Matrix D = Matrix::Identity(X.cols(), X.cols());
    D(0, 0) = 0;
    return (1.0 / m) * X.transpose() * s.asDiagonal() * X + (lambda / m) * D;
}

}  // namespace logistic
