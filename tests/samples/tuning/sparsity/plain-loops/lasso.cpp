#include "sparsity.hpp"
#include <math.h>
#include <algorithm>
#include <vector>
using namespace std;

namespace sparsity {

// one round of coordinate descent, also used by lq.cpp; returns the biggest move
double oneRound(const Matrix& X, const Vector& y, Vector& w, double lambda, double q, double l2) {
    int m = X.rows(), n = X.cols();
    vector<double> r(m);
    for (int i = 0; i < m; i++) {
        r[i] = y[i];
        for (int j = 0; j < n; j++) r[i] -= X(i, j) * w[j];
    }
    double biggest = 0;
    for (int j = 0; j < n; j++) {
        double top = 0, bottom = l2;
        for (int i = 0; i < m; i++) {
            top += X(i, j) * (r[i] + X(i, j) * w[j]);
            bottom += X(i, j) * X(i, j);
        }
        double updated = lq_shrink(top / bottom, lambda / bottom, q);
        for (int i = 0; i < m; i++) r[i] -= X(i, j) * (updated - w[j]);
        biggest = max(biggest, fabs(updated - w[j]));
        w[j] = updated;
    }
    return biggest;
}

Fit lasso(const Matrix& X, const Vector& y, double lambda) {
    Fit fit;
    fit.theta.setZero(X.cols());
    fit.history.push_back(objective(X, y, fit.theta, lambda, 1));
    double moved = 1;
    while (moved > 1e-10) {
        moved = oneRound(X, y, fit.theta, lambda, 1, 0);
        fit.history.push_back(objective(X, y, fit.theta, lambda, 1));
    }
    return fit;
}

double lambda_max(const Matrix& X, const Vector& y) {
    double best = 0;
    for (int j = 0; j < X.cols(); j++) {
        double s = 0;
        for (int i = 0; i < X.rows(); i++) s += X(i, j) * y[i];
        best = max(best, 2 * fabs(s));
    }
    return best;
}

Matrix lasso_path(const Matrix& X, const Vector& y, const Vector& lambdas) {
    Matrix path(X.cols(), lambdas.size());
    for (int k = 0; k < lambdas.size(); k++) {
        Fit fit = lasso(X, y, lambdas[k]);
        for (int j = 0; j < X.cols(); j++) path(j, k) = fit.theta[j];
    }
    return path;
}

Vector elastic_net(const Matrix& X, const Vector& y, double l1, double l2) {
    Vector w = Vector::Zero(X.cols());
    while (oneRound(X, y, w, l1, 1, l2) > 1e-10) {
    }
    return w;
}

Vector logistic_lasso(const Matrix& X, const Vector& y, double lambda) {
    Vector w = Vector::Zero(X.cols());
    vector<double> z(X.rows(), 0.0);
    double moved = 1;
    while (moved > 1e-10) {
        moved = 0;
        for (int j = 0; j < X.cols(); j++) {
            double g = 0, h = 0;
            for (int i = 0; i < X.rows(); i++) {
                g += (1 / (1 + exp(-z[i])) - y[i]) * X(i, j);
                h += 0.25 * X(i, j) * X(i, j);
            }
            double updated = soft_threshold(h * w[j] - g, lambda) / h;
            for (int i = 0; i < X.rows(); i++) z[i] += X(i, j) * (updated - w[j]);
            moved = max(moved, fabs(updated - w[j]));
            w[j] = updated;
        }
    }
    return w;
}

}
