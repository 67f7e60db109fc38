#include "sparsity.hpp"
#include <algorithm>
#include <cmath>

namespace sparsity {

const int MAX_SWEEPS = 100000;
const double TOL = 1e-10;

Fit lasso(const Matrix& X, const Vector& y, double lambda) {
    Vector w = Vector::Zero(X.cols());
    std::vector<double> history;
    history.push_back(objective(X, y, w, lambda, 1));
    for (int sweep = 0; sweep < MAX_SWEEPS; sweep++) {
        Vector old = w;
        for (int j = 0; j < X.cols(); j++) {
            double rho = X.col(j).dot(y - X * w + X.col(j) * w(j));
            w(j) = soft_threshold(rho, lambda / 2) / X.col(j).squaredNorm();
        }
        history.push_back(objective(X, y, w, lambda, 1));
        if ((w - old).cwiseAbs().maxCoeff() <= TOL) break;
    }
    return {w, history};
}

double lambda_max(const Matrix& X, const Vector& y) {
    return 2 * (X.transpose() * y).cwiseAbs().maxCoeff();
}

Matrix lasso_path(const Matrix& X, const Vector& y, const Vector& lambdas) {
    Matrix path(X.cols(), lambdas.size());
    for (int k = 0; k < lambdas.size(); k++) {
        path.col(k) = lasso(X, y, lambdas(k)).theta;
    }
    return path;
}

Vector elastic_net(const Matrix& X, const Vector& y, double l1, double l2) {
    Vector w = Vector::Zero(X.cols());
    for (int sweep = 0; sweep < MAX_SWEEPS; sweep++) {
        Vector old = w;
        for (int j = 0; j < X.cols(); j++) {
            double rho = X.col(j).dot(y - X * w + X.col(j) * w(j));
            w(j) = soft_threshold(rho, l1 / 2) / (X.col(j).squaredNorm() + l2);
        }
        if ((w - old).cwiseAbs().maxCoeff() <= TOL) break;
    }
    return w;
}

Vector logistic_lasso(const Matrix& X, const Vector& y, double lambda) {
    Vector w = Vector::Zero(X.cols());
    for (int sweep = 0; sweep < MAX_SWEEPS; sweep++) {
        Vector old = w;
        for (int j = 0; j < X.cols(); j++) {
            Vector p = (1 + (-X * w).array().exp()).inverse();
            double c = X.col(j).squaredNorm() / 4;  // p(1-p) is at most 1/4
            w(j) = soft_threshold(w(j) - X.col(j).dot(p - y) / c, lambda / c);
        }
        if ((w - old).cwiseAbs().maxCoeff() <= TOL) break;
    }
    return w;
}

}
