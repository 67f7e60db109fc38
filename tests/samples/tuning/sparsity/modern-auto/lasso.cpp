#include "descent.hpp"
#include "sparsity.hpp"

#include <utility>

namespace sparsity {
namespace {

auto net_rule(double l1, double l2) {
    return [=](double rho, double norm) { return soft_threshold(rho, l1 / 2.0) / (norm + l2); };
}

}  // namespace

auto lasso(const Matrix& X, const Vector& y, double lambda) -> Fit {
    auto w = Vector::Zero(X.cols()).eval();
    auto history = std::vector{objective(X, y, w, lambda, 1.0)};
    for (auto moved = 1.0; moved > still;) {
        moved = cycle(X, y, w, net_rule(lambda, 0.0));
        history.push_back(objective(X, y, w, lambda, 1.0));
    }
    return {.theta = std::move(w), .history = std::move(history)};
}

auto lambda_max(const Matrix& X, const Vector& y) -> double {
    return 2.0 * (X.array().colwise() * y.array()).colwise().sum().abs().maxCoeff();
}

auto lasso_path(const Matrix& X, const Vector& y, const Vector& lambdas) -> Matrix {
    Matrix path(X.cols(), lambdas.size());
    auto lambda = lambdas.begin();
    for (auto column : path.colwise()) column = lasso(X, y, *lambda++).theta;
    return path;
}

auto elastic_net(const Matrix& X, const Vector& y, double l1, double l2) -> Vector {
    Vector w = Vector::Zero(X.cols());
    while (cycle(X, y, w, net_rule(l1, l2)) > still) {}
    return w;
}

auto logistic_lasso(const Matrix& X, const Vector& y, double lambda) -> Vector {
    Vector w = Vector::Zero(X.cols());
    // The loss lies below |Xw - target|^2 / 8 plus a constant.
    while (true) {
        const Vector z = X * w;
        const auto p = 0.5 + 0.5 * (z.array() / 2.0).tanh();
        const Vector target = z.array() + 4.0 * (y.array() - p);
        if (cycle(X, target, w, net_rule(8.0 * lambda, 0.0)) <= still) return w;
    }
}

}  // namespace sparsity
