#include "quadratic.h"

#include <cmath>
#include <limits>

using namespace sparsity;

Vector sparsity::bridge(const Matrix& X, const Vector& y, double lambda, double q)
{
    const Quadratic loss(X, y);
    return loss.minimise(loss.G.ldlt().solve(loss.b), lambda, q);
}

Vector sparsity::best_subset(const Matrix& X, const Vector& y, double lambda)
{
    const Quadratic loss(X, y);
    const int n = static_cast<int>(X.cols());
    Vector best;
    double least = std::numeric_limits<double>::infinity();
    for (int mask = 0; mask < 1 << n; ++mask)
    {
        std::vector<Eigen::Index> in;
        for (int j = 0; j < n; ++j)
            if ((mask >> j) & 1) in.push_back(j);
        Vector w = Vector::Zero(n);
        if (!in.empty())
        {
            const Vector part = loss.G(in, in).ldlt().solve(loss.b(in));
            w(in) = part;
        }
        const double value = objective(X, y, w, lambda, 0);
        if (value < least)
        {
            least = value;
            best = w;
        }
    }
    return best;
}

Vector sparsity::constrained(const Matrix& X, const Vector& y, double budget, double q)
{
    const Quadratic loss(X, y);
    Vector w = loss.G.ldlt().solve(loss.b);
    if (penalty(w, q) <= budget) return w;

    const Matrix I = Matrix::Identity(X.cols(), X.cols());
    double lo = 0, hi = q == 1 ? lambda_max(X, y) : loss.b.norm() / std::sqrt(budget);
    for (int i = 0; i < 70; ++i)
    {
        const double lambda = 0.5 * (lo + hi);
        if (q == 1)
            w = loss.minimise(w, lambda, 1);
        else
            w = (loss.G + lambda * I).ldlt().solve(loss.b);
        (penalty(w, q) > budget ? lo : hi) = lambda;
    }
    return w;
}
