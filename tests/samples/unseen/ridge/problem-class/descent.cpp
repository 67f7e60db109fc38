#include "problem.h"

#include <cmath>

namespace ridge {

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    Problem problem(X, y, lambda);
    return problem.loss(theta) + problem.regularizer(theta);
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    return Problem(X, y, lambda).gradient(theta);
}

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
    const Problem problem(X, y, lambda);
    Fit fit;
    fit.theta = start;

    for (int updates = 0;; ++updates) {
        fit.history.push_back(problem.loss(fit.theta) + problem.regularizer(fit.theta));
        if (updates == stop.max_iterations) {
            return fit;
        }
        if (updates > 0 && std::fabs(fit.history[updates] - fit.history[updates - 1]) < stop.tolerance) {
            return fit;
        }
        fit.theta -= alpha * problem.gradient(fit.theta);
    }
}

} // namespace ridge
