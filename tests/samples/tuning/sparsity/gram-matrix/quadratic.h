#ifndef QUADRATIC_H
#define QUADRATIC_H

#include "sparsity.hpp"

// The loss w'Gw - 2b'w, which is all that a sweep needs from the data.
struct Quadratic
{
    Eigen::MatrixXd G;
    Eigen::VectorXd b;

    Quadratic(const Eigen::MatrixXd& X, const Eigen::VectorXd& y) : G(X.transpose() * X), b(X.transpose() * y) {}

    // One pass over the weights; true if any of them moved.
    bool sweep(Eigen::VectorXd& w, double lambda, double q) const
    {
        const Eigen::VectorXd before = w;
        for (Eigen::Index j = 0; j < w.size(); ++j)
            w(j) = sparsity::lq_shrink(w(j) + (b(j) - G.row(j).dot(w)) / G(j, j), lambda / G(j, j), q);
        return ((w - before).array().abs() > 1e-10).any();
    }

    Eigen::VectorXd minimise(Eigen::VectorXd w, double lambda, double q) const
    {
        while (sweep(w, lambda, q)) {}
        return w;
    }
};

#endif
