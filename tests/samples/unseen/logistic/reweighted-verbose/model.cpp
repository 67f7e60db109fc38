#include <bits/stdc++.h>
#include "logistic.hpp"
using namespace std;
using namespace Eigen;

namespace logistic {

VectorXd sigmoid(const VectorXd &z) {
    return (0.5 * (1.0 + (0.5 * z.array()).tanh())).matrix();
}

MatrixXd map_features(const VectorXd &u, const VectorXd &v, int degree) {
    int m = u.size();
    MatrixXd U = MatrixXd::Ones(m, degree + 1), V = U;
    for (int p = 1; p <= degree; p++) {
        U.col(p) = U.col(p - 1).array() * u.array();
        V.col(p) = V.col(p - 1).array() * v.array();
    }
    MatrixXd F(m, (degree + 1) * (degree + 2) / 2);
    for (int i = 0; i <= degree; i++)
        for (int j = 0; j <= i; j++)
            F.col(i * (i + 1) / 2 + j) = U.col(i - j).cwiseProduct(V.col(j));
    cout << "mapped to " << F.cols() << " features\n";
    return F;
}

VectorXd predict(const MatrixXd &X, const VectorXd &theta) {
    VectorXd z = X * theta;
    return (z.array() < 0).select(VectorXd::Zero(z.size()), VectorXd::Ones(z.size()));
}

double penalized_cost(const MatrixXd &X, const VectorXd &y, const VectorXd &theta, double lambda) {
    int m = X.rows(), n = X.cols();
    VectorXd z = X * theta;
    VectorXd top = z.cwiseMax(0.0);
    // log-sum-exp trick
    VectorXd lse = top.array() + ((-top).array().exp() + (z - top).array().exp()).log();
    double J = (lse.sum() - y.dot(z)) / m;
    J += lambda * pow(theta.segment(1, n - 1).norm(), 2) / (2 * m);
    return J;
}

VectorXd penalized_gradient(const MatrixXd &X, const VectorXd &y, const VectorXd &theta, double lambda) {
    int m = X.rows(), n = X.cols();
    MatrixXd L = MatrixXd::Identity(n, n);
    L(0, 0) = 0;
    return (X.transpose() * (sigmoid(X * theta) - y) + lambda * L * theta) / m;
}

MatrixXd penalized_hessian(const MatrixXd &X, const VectorXd &theta, double lambda) {
    int m = X.rows(), n = X.cols();
    VectorXd h = sigmoid(X * theta);
    MatrixXd S = (h.array() * (1 - h.array())).matrix().asDiagonal();
    MatrixXd R = lambda * MatrixXd::Identity(n, n);
    R(0, 0) = 0;
    return (X.transpose() * S * X + R) / m;
}

}
