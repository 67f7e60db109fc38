#include "quadratic.h"

#include <algorithm>
#include <numeric>

using namespace sparsity;

Fit sparsity::lasso(const Matrix& X, const Vector& y, double lambda)
{
    const Quadratic loss(X, y);
    Fit fit{Vector::Zero(X.cols()), {y.dot(y)}};
    for (bool moving = true; moving;)
    {
        moving = loss.sweep(fit.theta, lambda, 1);
        fit.history.push_back(objective(X, y, fit.theta, lambda, 1));
    }
    return fit;
}

double sparsity::lambda_max(const Matrix& X, const Vector& y)
{
    return 2.0 * (y.transpose() * X).array().abs().maxCoeff();
}

Matrix sparsity::lasso_path(const Matrix& X, const Vector& y, const Vector& lambdas)
{
    // Warm starts, from the largest lambda down.
    std::vector<int> order(lambdas.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](int a, int b) { return lambdas(a) > lambdas(b); });

    const Quadratic loss(X, y);
    Matrix path(X.cols(), lambdas.size());
    Vector w = Vector::Zero(X.cols());
    for (int k : order)
    {
        w = loss.minimise(w, lambdas(k), 1);
        path.col(k) = w;
    }
    return path;
}

Vector sparsity::elastic_net(const Matrix& X, const Vector& y, double l1, double l2)
{
    Quadratic loss(X, y);
    loss.G.diagonal().array() += l2;
    return loss.minimise(Vector::Zero(X.cols()), l1, 1);
}

Vector sparsity::logistic_lasso(const Matrix& X, const Vector& y, double lambda)
{
    // Minimise the upper bound with Hessian X'X / 4, over and over.
    Quadratic bound(X, y);
    Vector w = Vector::Zero(X.cols());
    for (;;)
    {
        const Vector p = ((X * w).array() * -1.0).exp().unaryExpr([](double e) { return 1.0 / (1.0 + e); });
        bound.b = bound.G * w + 4.0 * X.transpose() * (y - p);
        const Vector next = bound.minimise(w, 8.0 * lambda, 1);
        if ((next - w).isZero(1e-10)) return next;
        w = next;
    }
}
