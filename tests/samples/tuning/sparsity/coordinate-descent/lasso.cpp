#include "sparsity.hpp"
#include <cmath>

namespace sparsity {

static void sweep(const Matrix& X, const Vector& y, Vector& w, double l1, double l2) {
    for (int j = 0; j < X.cols(); j++) {
        Vector r = y - X * w + X.col(j) * w(j);
        w(j) = soft_threshold(X.col(j).dot(r), l1 / 2) / (X.col(j).squaredNorm() + l2);
    }
}

Fit lasso(const Matrix& X, const Vector& y, double lambda) {
    Fit fit;
    fit.theta = Vector::Zero(X.cols());
    fit.history.push_back(objective(X, y, fit.theta, lambda, 1));
    while (true) {
        Vector old = fit.theta;
        sweep(X, y, fit.theta, lambda, 0);
        fit.history.push_back(objective(X, y, fit.theta, lambda, 1));
        if ((fit.theta - old).cwiseAbs().maxCoeff() <= 1e-10) return fit;
    }
}

double lambda_max(const Matrix& X, const Vector& y) {
    return 2 * (X.transpose() * y).cwiseAbs().maxCoeff();
}

Matrix lasso_path(const Matrix& X, const Vector& y, const Vector& lambdas) {
    Matrix path(X.cols(), lambdas.size());
    for (int k = 0; k < lambdas.size(); k++) path.col(k) = lasso(X, y, lambdas(k)).theta;
    return path;
}

Vector elastic_net(const Matrix& X, const Vector& y, double l1, double l2) {
    Vector w = Vector::Zero(X.cols()), old;
    do {
        old = w;
        sweep(X, y, w, l1, l2);
    } while ((w - old).cwiseAbs().maxCoeff() > 1e-10);
    return w;
}

Vector logistic_lasso(const Matrix& X, const Vector& y, double lambda) {
    Vector w = Vector::Zero(X.cols()), old;
    do {
        old = w;
        for (int j = 0; j < X.cols(); j++) {
            Vector p = 1.0 / (1.0 + (-(X * w).array()).exp());
            double L = X.col(j).squaredNorm() / 4;  // bounds the curvature
            w(j) = soft_threshold(w(j) - X.col(j).dot(p - y) / L, lambda / L);
        }
    } while ((w - old).cwiseAbs().maxCoeff() > 1e-10);
    return w;
}

}  // namespace sparsity
