#include "logistic.hpp"
#include <cmath>

namespace logistic {

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
    Vector theta = start;
    std::vector<double> J;
    J.push_back(penalized_cost(X, y, theta, lambda));
    for (int k = 0; k < stop.max_iterations; k++) {
        theta = theta - alpha * penalized_gradient(X, y, theta, lambda);
        J.push_back(penalized_cost(X, y, theta, lambda));
        if (std::abs(J[k + 1] - J[k]) < stop.tolerance) break;
    }
    return {theta, J};
}

Fit newton(const Matrix& X, const Vector& y, const Vector& start, double lambda, const Stop& stop) {
    Vector theta = start;
    std::vector<double> J;
    J.push_back(penalized_cost(X, y, theta, lambda));
    for (int k = 0; k < stop.max_iterations; k++) {
        Matrix H = penalized_hessian(X, theta, lambda);
        Vector g = penalized_gradient(X, y, theta, lambda);
        theta = theta - H.inverse() * g;
        J.push_back(penalized_cost(X, y, theta, lambda));
        if (std::abs(J[k + 1] - J[k]) < stop.tolerance) break;
    }
    return {theta, J};
}

}  // namespace logistic
