#include "logistic.hpp"

namespace logistic {

using Eigen::ArrayXd;

Vector sigmoid(const Vector& z) {
    return 1.0 / (1.0 + (-z.array()).exp());
}

Matrix map_features(const Vector& u, const Vector& v, int degree) {
    Matrix out(u.size(), (degree + 1) * (degree + 2) / 2);
    int k = 0;
    for (int i = 0; i <= degree; ++i)
        for (int j = 0; j <= i; ++j)
            out.col(k++) = u.array().pow(i - j) * v.array().pow(j);
    return out;
}

Vector predict(const Matrix& X, const Vector& theta) {
    return ((X * theta).array() >= 0.0).cast<double>();
}

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    const double m = X.rows();
    ArrayXd z = X * theta;
    // logaddexp(0, z) - y*z
    ArrayXd ce = z.max(0.0) + (-z.abs()).exp().log1p() - y.array() * z;
    return ce.mean() + lambda / (2 * m) * theta.tail(theta.size() - 1).squaredNorm();
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    const double m = X.rows();
    const auto n = theta.size();
    Vector g = X.transpose() * (sigmoid(X * theta) - y) / m;
    g.tail(n - 1) += lambda / m * theta.tail(n - 1);
    return g;
}

Matrix penalized_hessian(const Matrix& X, const Vector& theta, double lambda) {
    const double m = X.rows();
    ArrayXd p = sigmoid(X * theta);
    Matrix WX = X.array().colwise() * (p * (1 - p));
    Matrix H = X.transpose() * WX / m;
    H.diagonal().tail(theta.size() - 1).array() += lambda / m;
    return H;
}

}  // namespace logistic
