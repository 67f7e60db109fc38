#include "solver.h"

namespace sparsity
{
    Fit lasso(const Matrix& X, const Vector& y, double lambda)
    {
        Solver solver(X, y);
        Fit result;
        result.history.push_back(objective(X, y, solver.w, lambda, 1));
        double moved;
        do
        {
            moved = solver.Sweep(lambda, 1);
            result.history.push_back(objective(X, y, solver.w, lambda, 1));
        } while (moved > 1e-10 && result.history.size() < 200000);
        result.theta = solver.w;
        return result;
    }

    double lambda_max(const Matrix& X, const Vector& y)
    {
        return 2.0 * Solver(X, y).b.array().abs().maxCoeff();
    }

    Matrix lasso_path(const Matrix& X, const Vector& y, const Vector& lambdas)
    {
        Solver solver(X, y); // warm starts
        Matrix path(X.cols(), lambdas.size());
        for (int k = 0; k < lambdas.size(); ++k)
            path.col(k) = solver.Run(lambdas(k), 1);
        return path;
    }

    Vector elastic_net(const Matrix& X, const Vector& y, double l1, double l2)
    {
        Solver solver(X, y);
        solver.G.diagonal().array() += l2;
        return solver.Run(l1, 1);
    }

    // Repeatedly minimises a quadratic upper bound of the loss
    Vector logistic_lasso(const Matrix& X, const Vector& y, double lambda)
    {
        Solver solver(X, y);
        for (int round = 0; round < 200000; ++round)
        {
            Vector score = X * solver.w;
            Vector p = score.unaryExpr([](double s) { return 1.0 / (1.0 + std::exp(-s)); });
            solver.b = X.transpose() * (score + 4.0 * (y - p));
            if (solver.Sweep(8.0 * lambda, 1) <= 1e-10)
                break;
        }
        return solver.w;
    }
}
