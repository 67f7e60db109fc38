#include "ridge.hpp"

#include <cmath>

using Eigen::MatrixXd;
using Eigen::VectorXd;

double ridge::penalized_cost(const MatrixXd& X, const VectorXd& y, const VectorXd& theta, double lambda)
{
    VectorXd r = y - X * theta;
    VectorXd w = theta.segment(1, theta.size() - 1);
    return 0.5 * (r.dot(r) + lambda * w.dot(w)) / X.rows();
}

VectorXd ridge::penalized_gradient(const MatrixXd& X, const VectorXd& y, const VectorXd& theta, double lambda)
{
    VectorXd mask = VectorXd::Ones(theta.size());
    mask[0] = 0.0;
    return (-X.transpose() * (y - X * theta) + lambda * mask.cwiseProduct(theta)) / X.rows();
}

ridge::Fit ridge::gradient_descent(const MatrixXd& X, const VectorXd& y, const VectorXd& start,
                                   double lambda, double alpha, const Stop& stop)
{
    const double m = X.rows();
    // Weight-decay form of the update.
    VectorXd decay = VectorXd::Constant(start.size(), 1.0 - alpha * lambda / m);
    decay[0] = 1.0;

    Fit result{start, {}};
    double cost = penalized_cost(X, y, start, lambda);
    result.history.emplace_back(cost);
    for (int k = 0; k < stop.max_iterations; ++k)
    {
        VectorXd next = decay.asDiagonal() * result.theta - (alpha / m) * (X.transpose() * (X * result.theta - y));
        result.theta.swap(next);
        const double before = cost;
        cost = penalized_cost(X, y, result.theta, lambda);
        result.history.emplace_back(cost);
        if (std::abs(before - cost) < stop.tolerance)
            break;
    }
    return result;
}
