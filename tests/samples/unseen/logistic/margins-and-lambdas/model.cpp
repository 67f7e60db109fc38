#include "logistic.hpp"
#include "numerics.hpp"

#include <numeric>

namespace logistic {
namespace {

// 0/1 labels as -1/+1
Vector signs(const Vector& y) { return (2.0 * y.array() - 1.0).matrix(); }

Vector penalized_part(const Vector& theta) {
    Vector w = theta;
    w[0] = 0.0;
    return w;
}

}  // namespace

Vector sigmoid(const Vector& z) { return z.unaryExpr(&numerics::expit); }

Matrix map_features(const Vector& u, const Vector& v, int degree) {
    std::vector<Vector> columns;
    for (int i = 0; i <= degree; ++i) {
        for (int j = 0; j <= i; ++j) {
            columns.emplace_back(u.binaryExpr(v, [=](double a, double b) { return std::pow(a, i - j) * std::pow(b, j); }));
        }
    }
    Matrix features(u.size(), columns.size());
    for (std::size_t c = 0; c < columns.size(); ++c) features.col(c) = columns[c];
    return features;
}

Vector predict(const Matrix& X, const Vector& theta) {
    return (X * theta).unaryExpr([](double score) { return score >= 0.0 ? 1.0 : 0.0; });
}

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    const Vector margins = signs(y).cwiseProduct(X * theta);
    const double loss = std::accumulate(margins.begin(), margins.end(), 0.0,
                                        [](double total, double t) { return total + numerics::softplus(-t); });
    return (loss + 0.5 * lambda * penalized_part(theta).squaredNorm()) / X.rows();
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    const Vector s = signs(y);
    const Vector pull = s.cwiseProduct(sigmoid(-s.cwiseProduct(X * theta)));
    return (lambda * penalized_part(theta) - X.transpose() * pull) / X.rows();
}

Matrix penalized_hessian(const Matrix& X, const Vector& theta, double lambda) {
    const Vector z = X * theta;
    const Vector weights = sigmoid(z).cwiseProduct(sigmoid(-z));
    Matrix H = X.transpose() * weights.asDiagonal() * X;
    H.diagonal() += penalized_part(Vector::Constant(theta.size(), lambda));
    return H / X.rows();
}

}  // namespace logistic
