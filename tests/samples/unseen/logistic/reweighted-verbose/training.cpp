#include <bits/stdc++.h>
#include "logistic.hpp"
using namespace std;
using namespace Eigen;

#define DEBUG 1

namespace logistic {

static bool converged(const vector<double> &J, double tol) {
    return J.size() >= 2 && abs(J[J.size() - 1] - J[J.size() - 2]) < tol;
}

Fit gradient_descent(const MatrixXd &X, const VectorXd &y, const VectorXd &start, double lambda, double alpha, const Stop &stop) {
    int m = X.rows();
    VectorXd decay = VectorXd::Constant(X.cols(), 1 - alpha * lambda / m);
    decay(0) = 1;
    VectorXd th = start;
    vector<double> J;
    J.push_back(penalized_cost(X, y, th, lambda));
    while ((int)J.size() <= stop.max_iterations && !converged(J, stop.tolerance)) {
        VectorXd err = sigmoid(X * th) - y;
        th = decay.cwiseProduct(th) - (alpha / m) * X.transpose() * err;
        J.push_back(penalized_cost(X, y, th, lambda));
    }
    if (DEBUG) cout << "GD took " << J.size() - 1 << " steps, theta = " << th.transpose() << endl;
    return {th, J};
}

// Newton written as IRLS
Fit newton(const MatrixXd &X, const VectorXd &y, const VectorXd &start, double lambda, const Stop &stop) {
    VectorXd b = start;
    vector<double> hist;
    hist.push_back(penalized_cost(X, y, b, lambda));
    for (int it = 1; it <= stop.max_iterations; it++) {
        VectorXd eta = X * b;
        VectorXd mu = sigmoid(eta);
        VectorXd w = mu.array() * (1 - mu.array());
        MatrixXd A = X.transpose() * w.asDiagonal() * X;
        for (int j = 1; j < A.cols(); j++) A(j, j) += lambda;
        VectorXd rhs = X.transpose() * (w.cwiseProduct(eta) + y - mu);
        b = A.colPivHouseholderQr().solve(rhs);
        hist.push_back(penalized_cost(X, y, b, lambda));
        if (DEBUG) printf("newton %d: %.10f\n", it, hist.back());
        if (converged(hist, stop.tolerance)) break;
    }
    return {b, hist};
}

}
