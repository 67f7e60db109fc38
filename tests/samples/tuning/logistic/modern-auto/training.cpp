#include "logistic.hpp"

#include <cmath>
#include <concepts>
#include <utility>

namespace logistic {
namespace {

Fit minimise(Vector theta, const Stop& stop, std::invocable<const Vector&> auto cost, auto update) {
    std::vector<double> history{cost(theta)};
    while (std::ssize(history) <= stop.max_iterations) {
        update(theta);
        const auto previous = history.back();
        if (std::abs(history.emplace_back(cost(theta)) - previous) < stop.tolerance) break;
    }
    return {std::move(theta), std::move(history)};
}

}  // namespace

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
    return minimise(
        start, stop, [&](const auto& t) { return penalized_cost(X, y, t, lambda); },
        [&](auto& t) { t -= alpha * penalized_gradient(X, y, t, lambda); });
}

Fit newton(const Matrix& X, const Vector& y, const Vector& start, double lambda, const Stop& stop) {
    return minimise(
        start, stop, [&](const auto& t) { return penalized_cost(X, y, t, lambda); },
        [&](Vector& t) {
            const auto hessian = penalized_hessian(X, t, lambda);
            const auto gradient = penalized_gradient(X, y, t, lambda);
            t -= hessian.completeOrthogonalDecomposition().solve(gradient);
        });
}

}  // namespace logistic
