#include "logistic.hpp"

#include <cmath>
#include <functional>

namespace logistic {
namespace {

using Step = std::function<Vector(const Vector&)>;

Fit iterate(const Matrix& X, const Vector& y, Vector theta, double lambda, const Stop& stop, const Step& step) {
    std::vector<double> history = {penalized_cost(X, y, theta, lambda)};
    for (int left = stop.max_iterations; left > 0; --left) {
        theta -= step(theta);
        const double previous = history.back();
        history.push_back(penalized_cost(X, y, theta, lambda));
        if (std::abs(previous - history.back()) < stop.tolerance) break;
    }
    return {std::move(theta), std::move(history)};
}

}  // namespace

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
    return iterate(X, y, start, lambda, stop,
                   [&](const Vector& t) -> Vector { return alpha * penalized_gradient(X, y, t, lambda); });
}

Fit newton(const Matrix& X, const Vector& y, const Vector& start, double lambda, const Stop& stop) {
    return iterate(X, y, start, lambda, stop, [&](const Vector& t) -> Vector {
        return penalized_hessian(X, t, lambda).llt().solve(penalized_gradient(X, y, t, lambda));
    });
}

}  // namespace logistic
