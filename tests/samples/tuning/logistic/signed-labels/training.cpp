#include "logistic.hpp"

#include <cmath>

namespace logistic
{

// Appends the cost, and says whether it has settled.
static bool record(Fit& fit, double cost, double tolerance)
{
    const bool settled = !fit.history.empty() && std::fabs(fit.history.back() - cost) < tolerance;
    fit.history.push_back(cost);
    return settled;
}

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha, const Stop& stop)
{
    Fit fit{start, {}};
    int left = stop.max_iterations;
    while (!record(fit, penalized_cost(X, y, fit.theta, lambda), stop.tolerance) && left-- > 0)
        fit.theta += -alpha * penalized_gradient(X, y, fit.theta, lambda);
    return fit;
}

Fit newton(const Matrix& X, const Vector& y, const Vector& start, double lambda, const Stop& stop)
{
    Fit fit{start, {}};
    int left = stop.max_iterations;
    while (!record(fit, penalized_cost(X, y, fit.theta, lambda), stop.tolerance) && left-- > 0)
    {
        const Matrix H = penalized_hessian(X, fit.theta, lambda);
        const Vector g = penalized_gradient(X, y, fit.theta, lambda);
        fit.theta += H.llt().solve(-g);
    }
    return fit;
}

}
