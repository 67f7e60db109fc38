#include <cmath>
#include <iostream>
#include "sparsity.hpp"

using namespace Eigen;

namespace {

// Active set method for w'Gw - 2b'w + lambda |w|_1. Returns every iterate.
std::vector<VectorXd> activeSet(const MatrixXd &G, const VectorXd &b, double lambda) {
    const int n = b.size();
    VectorXd w = VectorXd::Zero(n), signs = VectorXd::Zero(n);
    std::vector<VectorXd> iterates{w};
    bool settled = true;

    for (int step = 0; step < 1000; step++) {
        if (settled) {
            // bring in the worst violator
            VectorXd corr = b - G * w;
            Index j;
            double worst = (corr.array().abs() * (1 - signs.array().abs())).maxCoeff(&j);
            if (worst <= lambda / 2 * (1 + 1e-12)) return iterates;
            signs(j) = corr(j) > 0 ? 1 : -1;
        }
        std::vector<int> A;
        for (int j = 0; j < n; j++)
            if (signs(j) != 0) A.push_back(j);
        MatrixXd GA = G(A, A);
        VectorXd rhs = b(A) - lambda / 2 * signs(A);
        VectorXd target = GA.ldlt().solve(rhs);

        // walk towards the target until a weight reaches zero
        double reach = 1;
        int leaving = -1;
        for (size_t k = 0; k < A.size(); k++) {
            if (target(k) * signs(A[k]) >= 0) continue;
            double hit = w(A[k]) / (w(A[k]) - target(k));
            if (hit < reach) {
                reach = hit;
                leaving = A[k];
            }
        }
        for (size_t k = 0; k < A.size(); k++) w(A[k]) += reach * (target(k) - w(A[k]));
        settled = leaving < 0;
        if (!settled) w(leaving) = signs(leaving) = 0;
        iterates.push_back(w);
    }
    std::cerr << "active set ran out of steps at " << w.transpose() << "\n";
    return iterates;
}

}

sparsity::Fit sparsity::lasso(const MatrixXd &X, const VectorXd &y, double lambda) {
    Fit fit;
    for (const VectorXd &w : activeSet(X.transpose() * X, X.transpose() * y, lambda)) {
        fit.theta = w;
        fit.history.push_back(objective(X, y, w, lambda, 1));
    }
    return fit;
}

double sparsity::lambda_max(const MatrixXd &X, const VectorXd &y) {
    RowVectorXd corr = y.transpose() * X;
    return 2 * std::max(corr.maxCoeff(), -corr.minCoeff());
}

MatrixXd sparsity::lasso_path(const MatrixXd &X, const VectorXd &y, const VectorXd &lambdas) {
    MatrixXd G = X.adjoint() * X, path = MatrixXd::Zero(X.cols(), lambdas.size());
    VectorXd b = X.adjoint() * y;
    for (Index k = 0; k < lambdas.size(); k++) path.col(k) = activeSet(G, b, lambdas(k)).back();
    return path;
}

VectorXd sparsity::elastic_net(const MatrixXd &X, const VectorXd &y, double l1, double l2) {
    MatrixXd G = X.transpose() * X + l2 * MatrixXd::Identity(X.cols(), X.cols());
    return activeSet(G, X.transpose() * y, l1).back();
}

// Proximal Newton with step halving.
VectorXd sparsity::logistic_lasso(const MatrixXd &X, const VectorXd &y, double lambda) {
    auto cost = [&](const VectorXd &v) {
        ArrayXd z = X * v;
        return (z.max(0.0) + log1p(exp(-abs(z))) - y.array() * z).sum() + lambda * v.lpNorm<1>();
    };
    VectorXd w = VectorXd::Zero(X.cols());
    for (int it = 0; it < 200; it++) {
        VectorXd p = (1 + exp(-(X * w).array())).inverse();
        VectorXd curvature = p.array() * (1 - p.array());
        MatrixXd H = X.transpose() * curvature.asDiagonal() * X;
        VectorXd next = activeSet(H, H * w + X.transpose() * (y - p), 2 * lambda).back();
        if ((next - w).cwiseAbs().maxCoeff() <= 1e-10) return next;
        for (int k = 0; k < 30 && cost(next) > cost(w) + 1e-9; k++) next = (next + w) / 2;
        w = next;
    }
    return w;
}
