#include "logistic.hpp"
#include <cmath>
using namespace std;

namespace logistic {

// Gauss-Jordan; the Hessian is positive definite, so no pivoting is needed
static Vector eliminate(Matrix A, Vector b) {
    int n = b.size();
    for (int c = 0; c < n; c++) {
        for (int r = 0; r < n; r++) {
            if (r == c) continue;
            double f = A(r, c) / A(c, c);
            for (int k = 0; k < n; k++) A(r, k) -= f * A(c, k);
            b(r) -= f * b(c);
        }
    }
    for (int r = 0; r < n; r++) b(r) /= A(r, r);
    return b;
}

static Fit train(const Matrix& X, const Vector& y, Vector theta, double lambda, double alpha, Stop stop, bool useHessian) {
    Fit fit;
    double before = penalized_cost(X, y, theta, lambda);
    fit.history.push_back(before);
    for (int it = 0; it < stop.max_iterations; it++) {
        Vector d = penalized_gradient(X, y, theta, lambda);
        if (useHessian) d = eliminate(penalized_hessian(X, theta, lambda), d);
        for (int j = 0; j < theta.size(); j++) theta(j) -= alpha * d(j);
        double after = penalized_cost(X, y, theta, lambda);
        fit.history.push_back(after);
        if (abs(after - before) < stop.tolerance) break;
        before = after;
    }
    fit.theta = theta;
    return fit;
}

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha, const Stop& stop) {
    return train(X, y, start, lambda, alpha, stop, false);
}

Fit newton(const Matrix& X, const Vector& y, const Vector& start, double lambda, const Stop& stop) {
    return train(X, y, start, lambda, 1.0, stop, true);
}

}
