#include "logistic.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace logistic {

Vector sigmoid(const Vector& z) {
    // The tanh form cannot overflow.
    return 0.5 * (1.0 + (0.5 * z).array().tanh());
}

Matrix map_features(const Vector& u, const Vector& v, int degree) {
    Matrix features = Matrix::Ones(u.size(), (degree + 1) * (degree + 2) / 2);
    // Each degree's block is the one before times u, plus one more column times v.
    for (auto i = 1; i <= degree; ++i) {
        const auto first = i * (i + 1) / 2;
        features.middleCols(first, i) = u.asDiagonal() * features.middleCols(first - i, i);
        features.col(first + i) = v.cwiseProduct(features.col(first - 1));
    }
    return features;
}

Vector predict(const Matrix& X, const Vector& theta) {
    Vector scores = X * theta;
    std::transform(scores.begin(), scores.end(), scores.begin(), [](auto s) { return s >= 0.0 ? 1.0 : 0.0; });
    return scores;
}

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    const auto z = (X * theta).eval();
    const auto loss = std::transform_reduce(z.begin(), z.end(), y.begin(), 0.0, std::plus<>{}, [](double s, double t) {
        return std::max(s, 0.0) - t * s + std::log1p(std::exp(-std::abs(s)));
    });
    const auto slopes = theta(Eigen::seqN(1, theta.size() - 1));
    return (loss + 0.5 * lambda * slopes.squaredNorm()) / static_cast<double>(X.rows());
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    const auto m = static_cast<double>(X.rows());
    const auto slopes = Eigen::seq(1, Eigen::last);
    Vector gradient(theta.size());
    gradient.noalias() = X.transpose() * (sigmoid(X * theta) - y) / m;
    gradient(slopes) += lambda / m * theta(slopes);
    return gradient;
}

Matrix penalized_hessian(const Matrix& X, const Vector& theta, double lambda) {
    const auto m = static_cast<double>(X.rows());
    const auto p = sigmoid(X * theta);
    const Matrix scaled = (p - p.cwiseAbs2()).cwiseSqrt().asDiagonal() * X;
    Matrix lower = Matrix::Identity(X.cols(), X.cols()) * (lambda / m);
    lower(0, 0) = 0.0;
    lower.selfadjointView<Eigen::Lower>().rankUpdate(scaled.transpose(), 1.0 / m);
    return lower.selfadjointView<Eigen::Lower>();
}

}  // namespace logistic
