#include "ridge.hpp"
#include <cmath>

namespace ridge {

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    int m = X.rows();
    int n = X.cols() - 1;
    double loss = (X * theta - y).transpose() * (X * theta - y);
    double reg = theta.tail(n).transpose() * theta.tail(n);
    return (loss + lambda * reg) / (2.0 * m);
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    int m = X.rows();
    Vector temp = theta;
    temp(0) = 0;
    return (1.0 / m) * X.transpose() * (X * theta - y) + (lambda / m) * temp;
}

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
    Fit fit;
    fit.theta = start;
    fit.history.push_back(penalized_cost(X, y, start, lambda));
    for (int k = 1; k <= stop.max_iterations; k++) {
        fit.theta = fit.theta - alpha * penalized_gradient(X, y, fit.theta, lambda);
        fit.history.push_back(penalized_cost(X, y, fit.theta, lambda));
        if (std::abs(fit.history[k] - fit.history[k - 1]) < stop.tolerance) break;
    }
    return fit;
}

}  // namespace ridge
