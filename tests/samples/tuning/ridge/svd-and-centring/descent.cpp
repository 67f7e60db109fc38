#include "ridge.hpp"
#include "helpers.hpp"

#include <cmath>
#include <cstddef>

namespace ridge {

using helpers::sum_of_squares;

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    return (sum_of_squares(X * theta - y) + lambda * sum_of_squares(theta.bottomRows(theta.rows() - 1))) /
           (2.0 * X.rows());
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    const Vector residual = X * theta - y;
    Vector grad = (X.array().colwise() * residual.array()).colwise().mean().transpose();
    Vector pull = theta * lambda / X.rows();
    pull.head(1).setZero();
    return grad + pull;
}

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
    Fit fit{start, {penalized_cost(X, y, start, lambda)}};
    for (int step = 0; step < stop.max_iterations; ++step) {
        fit.theta -= penalized_gradient(X, y, fit.theta, lambda) * alpha;
        fit.history.push_back(penalized_cost(X, y, fit.theta, lambda));
        const std::size_t last = fit.history.size() - 1;
        if (std::abs(fit.history.at(last) - fit.history.at(last - 1)) < stop.tolerance) break;
    }
    return fit;
}

}  // namespace ridge
