#pragma once
#include <algorithm>
#include <cmath>
#include "sparsity.hpp"

namespace sparsity
{
    // Coordinate descent on w'Gw - 2b'w + lambda * sum |w|^q
    struct Solver
    {
        Matrix G;
        Vector b;
        Vector w;

        Solver(const Matrix& X, const Vector& y)
            : G(X.transpose() * X), b(X.transpose() * y), w(Vector::Zero(X.cols()))
        {
        }

        // Returns the largest move
        double Sweep(double lambda, double q)
        {
            double largest = 0.0;
            for (int j = 0; j < w.size(); ++j)
            {
                double target = w(j) + (b(j) - G.row(j).dot(w)) / G(j, j);
                double updated = lq_shrink(target, lambda / G(j, j), q);
                largest = std::max(largest, std::fabs(updated - w(j)));
                w(j) = updated;
            }
            return largest;
        }

        const Vector& Run(double lambda, double q)
        {
            for (int i = 0; i < 200000; ++i)
            {
                if (Sweep(lambda, q) <= 1e-10)
                    break;
            }
            return w;
        }
    };
}
