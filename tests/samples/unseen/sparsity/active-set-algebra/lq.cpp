#include <algorithm>
#include <cmath>
#include "sparsity.hpp"

using namespace Eigen;

VectorXd sparsity::bridge(const MatrixXd &X, const VectorXd &y, double lambda, double q) {
    if (q == 1) return lasso(X, y, lambda).theta;
    VectorXd w = X.jacobiSvd(ComputeThinU | ComputeThinV).solve(y), before;
    int sweeps = 0;
    do {
        before = w;
        for (Index j = 0; j < X.cols(); j++) {
            w(j) = 0;
            VectorXd partial = y - X * w;
            double d = X.col(j).dot(X.col(j));
            w(j) = lq_shrink(partial.dot(X.col(j)) / d, lambda / d, q);
        }
    } while ((w - before).norm() > 1e-10 && ++sweeps < 100000);
    return w;
}

VectorXd sparsity::best_subset(const MatrixXd &X, const VectorXd &y, double lambda) {
    const int n = X.cols();
    VectorXd best = VectorXd::Zero(n);
    double record = objective(X, y, best, lambda, 0);
    for (int size = 1; size <= n; size++) {
        std::vector<bool> keep(n, false);
        std::fill_n(keep.begin(), size, true);
        do {
            MatrixXd P = MatrixXd::Zero(n, size);  // picks out the kept columns
            for (int j = 0, c = 0; j < n; j++)
                if (keep[j]) P(j, c++) = 1;
            MatrixXd Z = X * P;
            VectorXd w = P * (Z.transpose() * Z).ldlt().solve(Z.transpose() * y);
            double score = (X * w - y).squaredNorm() + lambda * size;
            if (score < record) {
                record = score;
                best = w;
            }
        } while (std::prev_permutation(keep.begin(), keep.end()));
    }
    return best;
}

VectorXd sparsity::constrained(const MatrixXd &X, const VectorXd &y, double budget, double q) {
    JacobiSVD<MatrixXd> svd(X, ComputeThinU | ComputeThinV);
    VectorXd w = svd.solve(y);
    if (penalty(w, q) <= budget) return w;

    ArrayXd s = svd.singularValues(), uy = svd.matrixU().transpose() * y;
    double lo = 0, hi = q == 1 ? lambda_max(X, y) : (s * uy).matrix().norm() / std::sqrt(budget);
    for (int it = 0; it < 64; it++) {
        double lambda = (lo + hi) / 2;
        if (q == 1) w = lasso(X, y, lambda).theta;
        else w = svd.matrixV() * (s * uy / (s.square() + lambda)).matrix();
        (penalty(w, q) > budget ? lo : hi) = lambda;
    }
    return w;
}
