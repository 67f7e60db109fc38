#include "ridge.hpp"
#include <cmath>

namespace ridge {

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    int m = X.rows();
    int n = X.cols() - 1;
    Vector h = X * theta;
    return 1.0 / (2 * m) * ((h - y).array().square().sum() + lambda * theta.tail(n).array().square().sum());
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    int m = X.rows();
    Vector grad = (1.0 / m) * X.transpose() * (X * theta - y);
    for (int j = 1; j < theta.size(); j++) {
        grad(j) += lambda / m * theta(j);
    }
    return grad;
}

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
    int m = X.rows();
    Vector theta = start;
    std::vector<double> history;
    history.push_back(penalized_cost(X, y, theta, lambda));

    for (int k = 1; k <= stop.max_iterations; k++) {
        Vector h = X * theta;
        theta(0) = theta(0) - alpha / m * (h - y).dot(X.col(0));
        for (int j = 1; j < theta.size(); j++) {
            theta(j) = theta(j) * (1 - alpha * lambda / m) - alpha / m * (h - y).dot(X.col(j));
        }
        history.push_back(penalized_cost(X, y, theta, lambda));
        if (fabs(history[k] - history[k - 1]) < stop.tolerance) {
            break;
        }
    }
    return {theta, history};
}

}
