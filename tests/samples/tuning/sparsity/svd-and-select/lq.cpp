#include <algorithm>
#include <cfloat>
#include <Eigen/SVD>
#include "sparsity.hpp"

namespace sparsity {

Vector bridge(const Matrix& X, const Vector& y, double lambda, double q) {
    Vector w = X.jacobiSvd(Eigen::ComputeThinU | Eigen::ComputeThinV).solve(y);
    const Eigen::RowVectorXd norms = X.cwiseAbs2().colwise().sum();
    Vector moves = Vector::Ones(w.size());
    while (moves.cwiseAbs().maxCoeff() > 1e-10) {
        for (long j = 0; j < w.size(); ++j) {
            const double z = w(j) - (X.col(j).transpose() * (X * w - y))(0) / norms(j);
            const double next = lq_shrink(z, lambda / norms(j), q);
            moves(j) = next - w(j);
            w(j) = next;
        }
    }
    return w;
}

Vector best_subset(const Matrix& X, const Vector& y, double lambda) {
    const int n = X.cols();
    Vector best = Vector::Zero(n);
    double least = DBL_MAX;
    for (int size = 0; size <= n; ++size) {
        std::vector<double> flags(n, 0.0);
        std::fill_n(flags.begin(), size, 1.0);
        do {
            // An unused column is zeroed, and gets a 1 on the diagonal.
            const Eigen::Map<const Vector> used(flags.data(), n);
            const Matrix S = X * used.asDiagonal();
            Matrix A = S.transpose() * S;
            A.diagonal() += Vector::Ones(n) - used;
            const Vector full = A.llt().solve(S.transpose() * y);
            const Vector w = (used.array() > 0).select(full, 0.0);
            const double value = objective(X, y, w, lambda, 0);
            if (value < least) {
                least = value;
                best = w;
            }
        } while (std::prev_permutation(flags.begin(), flags.end()));
    }
    return best;
}

Vector constrained(const Matrix& X, const Vector& y, double budget, double q) {
    const Eigen::BDCSVD<Matrix> svd(X, Eigen::ComputeThinU | Eigen::ComputeThinV);
    Vector w = svd.solve(y);
    if (penalty(w, q) <= budget) return w;

    const Eigen::ArrayXd s = svd.singularValues().array();
    const Eigen::ArrayXd c = (svd.matrixU().transpose() * y).array();
    double low = 0, high = q == 1 ? lambda_max(X, y) : y.squaredNorm() / budget;
    for (int i = 0; i < 55; ++i) {
        const double lambda = (low + high) / 2;
        if (q == 1) w = bridge(X, y, lambda, 1);
        else w = svd.matrixV() * (s * c / (s * s + lambda)).matrix();
        if (penalty(w, q) > budget) low = lambda;
        else high = lambda;
    }
    return w;
}

}  // namespace sparsity
