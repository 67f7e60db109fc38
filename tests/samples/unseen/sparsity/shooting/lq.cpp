#include "sparsity.hpp"
#include <cmath>

namespace sparsity {

Vector bridge(const Matrix& X, const Vector& y, double lambda, double q) {
    Vector w = (X.transpose() * X).inverse() * X.transpose() * y;
    for (int sweep = 0; sweep < 100000; sweep++) {
        Vector old = w;
        for (int j = 0; j < X.cols(); j++) {
            double a = X.col(j).squaredNorm();
            w(j) = lq_shrink(w(j) + X.col(j).dot(y - X * w) / a, lambda / a, q);
        }
        if ((w - old).cwiseAbs().maxCoeff() <= 1e-10) break;
    }
    return w;
}

Vector best_subset(const Matrix& X, const Vector& y, double lambda) {
    int n = X.cols();
    Vector best = Vector::Zero(n);
    double bestValue = y.squaredNorm();
    for (int mask = 1; mask < (1 << n); mask++) {
        std::vector<int> cols;
        for (int j = 0; j < n; j++) {
            if (mask & (1 << j)) cols.push_back(j);
        }
        int k = cols.size();
        Matrix S(X.rows(), k);
        for (int c = 0; c < k; c++) S.col(c) = X.col(cols[c]);
        Vector ws = (S.transpose() * S).inverse() * S.transpose() * y;
        double value = (S * ws - y).squaredNorm() + lambda * k;
        if (value < bestValue) {
            bestValue = value;
            best.setZero();
            for (int c = 0; c < k; c++) best(cols[c]) = ws(c);
        }
    }
    return best;
}

Vector constrained(const Matrix& X, const Vector& y, double budget, double q) {
    Matrix I = Matrix::Identity(X.cols(), X.cols());
    auto solve = [&](double lambda) -> Vector {
        if (q == 1 && lambda > 0) return lasso(X, y, lambda).theta;
        return (lambda * I + X.transpose() * X).inverse() * X.transpose() * y;
    };
    if (penalty(solve(0), q) <= budget) return solve(0);

    // search for the lambda that uses up the budget
    double lo = 0, hi = 1;
    while (penalty(solve(hi), q) > budget) hi *= 2;
    for (int i = 0; i < 50; i++) {
        double mid = (lo + hi) / 2;
        if (penalty(solve(mid), q) > budget) lo = mid;
        else hi = mid;
    }
    return solve(hi);
}

}
