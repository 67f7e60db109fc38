#include <limits>
#include "solver.h"

namespace sparsity
{
    Vector bridge(const Matrix& X, const Vector& y, double lambda, double q)
    {
        Solver solver(X, y);
        solver.w = solver.G.ldlt().solve(solver.b);
        return solver.Run(lambda, q);
    }

    Vector best_subset(const Matrix& X, const Vector& y, double lambda)
    {
        const Solver full(X, y);
        const int n = X.cols();
        double lowest = std::numeric_limits<double>::infinity();
        Vector winner;
        for (int subset = 0; subset < (1 << n); ++subset)
        {
            // A dropped weight gets the equation w_j = 0
            Matrix G = full.G;
            Vector b = full.b;
            for (int j = 0; j < n; ++j)
            {
                if ((subset >> j) % 2 == 1)
                    continue;
                G.row(j).setZero();
                G.col(j).setZero();
                G(j, j) = 1.0;
                b(j) = 0.0;
            }
            Vector w = G.llt().solve(b);
            double value = objective(X, y, w, lambda, 0);
            if (value < lowest)
            {
                lowest = value;
                winner = w;
            }
        }
        return winner;
    }

    Vector constrained(const Matrix& X, const Vector& y, double budget, double q)
    {
        Solver solver(X, y);
        Vector ols = solver.G.ldlt().solve(solver.b);
        if (penalty(ols, q) <= budget)
            return ols;

        double low = 0.0;
        double high = (q == 1) ? lambda_max(X, y) : solver.b.norm() / std::sqrt(budget);
        for (int i = 0; i < 60; ++i)
        {
            double middle = 0.5 * (low + high);
            if (penalty(solver.Run(middle, q), q) > budget)
                low = middle;
            else
                high = middle;
        }
        return solver.w;
    }
}
