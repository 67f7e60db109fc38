#include "ridge.hpp"

#include <cmath>
#include <utility>

namespace ridge {

auto penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) -> double {
    const auto residual = X * theta - y;
    const auto slopes = theta(Eigen::seq(1, Eigen::last));
    return (residual.squaredNorm() + lambda * slopes.squaredNorm()) / (2.0 * static_cast<double>(X.rows()));
}

auto penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) -> Vector {
    Vector residual = -y;
    residual.noalias() += X * theta;
    Vector gradient = lambda * theta;
    gradient[0] = 0.0;
    gradient.noalias() += X.transpose() * residual;
    return gradient / static_cast<double>(X.rows());
}

auto gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                      const Stop& stop) -> Fit {
    const auto [limit, tolerance] = stop;
    auto theta = start;
    const auto cost = [&] { return penalized_cost(X, y, theta, lambda); };
    auto current = cost();
    auto history = std::vector{current};
    for (auto k = 0; k < limit; ++k) {
        theta.noalias() -= alpha * penalized_gradient(X, y, theta, lambda);
        const auto previous = std::exchange(current, cost());
        history.push_back(current);
        if (std::abs(current - previous) < tolerance) break;
    }
    return {.theta = std::move(theta), .history = std::move(history)};
}

}  // namespace ridge
