#include "logistic.hpp"

#include <cmath>

namespace logistic {

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha, const Stop& stop) {
    Vector w = start;
    std::vector<double> costs{penalized_cost(X, y, w, lambda)};
    for (int epoch = 0; epoch < stop.max_iterations; ++epoch) {
        w -= alpha * penalized_gradient(X, y, w, lambda);
        costs.push_back(penalized_cost(X, y, w, lambda));
        if (std::abs(costs[epoch + 1] - costs[epoch]) < stop.tolerance) break;
    }
    return Fit{w, costs};
}

Fit newton(const Matrix& X, const Vector& y, const Vector& start, double lambda, const Stop& stop) {
    Vector beta = start;
    std::vector<double> trace{penalized_cost(X, y, beta, lambda)};
    for (int t = 0; t < stop.max_iterations; ++t) {
        beta -= penalized_hessian(X, beta, lambda).ldlt().solve(penalized_gradient(X, y, beta, lambda));
        trace.push_back(penalized_cost(X, y, beta, lambda));
        if (std::abs(trace[t + 1] - trace[t]) < stop.tolerance) break;
    }
    return Fit{beta, trace};
}

}  // namespace logistic
