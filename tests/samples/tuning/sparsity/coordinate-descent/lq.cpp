#include "sparsity.hpp"
#include <vector>

namespace sparsity {

static Vector ols(const Matrix& X, const Vector& y) {
    return (X.transpose() * X).inverse() * X.transpose() * y;
}

Vector bridge(const Matrix& X, const Vector& y, double lambda, double q) {
    Vector w = ols(X, y), old;
    do {
        old = w;
        for (int j = 0; j < X.cols(); j++) {
            double c = X.col(j).squaredNorm();
            w(j) = lq_shrink(w(j) + X.col(j).dot(y - X * w) / c, lambda / c, q);
        }
    } while ((w - old).cwiseAbs().maxCoeff() > 1e-10);
    return w;
}

Vector best_subset(const Matrix& X, const Vector& y, double lambda) {
    int n = X.cols();
    Vector best = Vector::Zero(n);
    for (int mask = 1; mask < (1 << n); mask++) {
        std::vector<int> cols;
        for (int j = 0; j < n; j++)
            if (mask & (1 << j)) cols.push_back(j);
        Matrix S(X.rows(), cols.size());
        for (size_t k = 0; k < cols.size(); k++) S.col(k) = X.col(cols[k]);
        Vector small = ols(S, y);
        Vector w = Vector::Zero(n);
        for (size_t k = 0; k < cols.size(); k++) w(cols[k]) = small(k);
        if (objective(X, y, w, lambda, 0) < objective(X, y, best, lambda, 0)) best = w;
    }
    return best;
}

Vector constrained(const Matrix& X, const Vector& y, double budget, double q) {
    Vector w = ols(X, y);
    if (penalty(w, q) <= budget) return w;
    double lo = 0, hi = 1;
    while (penalty(elastic_net(X, y, q == 1 ? hi : 0, q == 2 ? hi : 0), q) > budget) hi *= 2;
    for (int i = 0; i < 60; i++) {
        double mid = (lo + hi) / 2;
        w = elastic_net(X, y, q == 1 ? mid : 0, q == 2 ? mid : 0);
        if (penalty(w, q) > budget) lo = mid;
        else hi = mid;
    }
    return w;
}

}  // namespace sparsity
