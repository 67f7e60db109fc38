#include "logistic.hpp"
#include <algorithm>
#include <cmath>
using namespace std;

namespace logistic {

static double g(double z) {
    if (z < 0) return exp(z) / (1 + exp(z));
    return 1 / (1 + exp(-z));
}

static double score(const Matrix& X, const Vector& theta, int i) {
    double z = 0;
    for (int j = 0; j < X.cols(); j++) z += X(i, j) * theta(j);
    return z;
}

Vector sigmoid(const Vector& z) {
    Vector result(z.size());
    for (int i = 0; i < z.size(); i++) result(i) = g(z(i));
    return result;
}

Matrix map_features(const Vector& u, const Vector& v, int degree) {
    int count = 0;
    for (int i = 0; i <= degree; i++) count += i + 1;
    Matrix result(u.size(), count);
    for (int r = 0; r < u.size(); r++) {
        int c = 0;
        for (int i = 0; i <= degree; i++)
            for (int j = 0; j <= i; j++) result(r, c++) = pow(u(r), i - j) * pow(v(r), j);
    }
    return result;
}

Vector predict(const Matrix& X, const Vector& theta) {
    Vector labels(X.rows());
    for (int i = 0; i < X.rows(); i++) labels(i) = score(X, theta, i) >= 0 ? 1 : 0;
    return labels;
}

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    double sum = 0;
    for (int i = 0; i < X.rows(); i++) {
        double z = score(X, theta, i);
        sum += max(z, 0.0) - y(i) * z + log(1 + exp(-fabs(z)));
    }
    for (int j = 1; j < theta.size(); j++) sum += lambda / 2 * theta(j) * theta(j);
    return sum / X.rows();
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    int m = X.rows(), n = X.cols();
    Vector grad(n);
    grad.setZero();
    for (int i = 0; i < m; i++) {
        double error = g(score(X, theta, i)) - y(i);
        for (int j = 0; j < n; j++) grad(j) += error * X(i, j) / m;
    }
    for (int j = 1; j < n; j++) grad(j) += lambda / m * theta(j);
    return grad;
}

Matrix penalized_hessian(const Matrix& X, const Vector& theta, double lambda) {
    int m = X.rows(), n = X.cols();
    Matrix H(n, n);
    H.fill(0);
    for (int i = 0; i < m; i++) {
        double h = g(score(X, theta, i));
        for (int j = 0; j < n; j++)
            for (int k = 0; k < n; k++) H(j, k) += h * (1 - h) * X(i, j) * X(i, k) / m;
    }
    for (int j = 1; j < n; j++) H(j, j) += lambda / m;
    return H;
}

}
