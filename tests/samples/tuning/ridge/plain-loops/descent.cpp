#include "ridge.hpp"
#include <math.h>
using namespace std;

namespace ridge {

double hypothesis(const Matrix& X, const Vector& theta, int i) {
    double h = 0;
    for (int j = 0; j < X.cols(); j++) h += X(i, j) * theta[j];
    return h;
}

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    int m = X.rows();
    double sum = 0;
    for (int i = 0; i < m; i++) {
        double e = hypothesis(X, theta, i) - y[i];
        sum += e * e;
    }
    for (int j = 1; j < theta.size(); j++) sum += lambda * theta[j] * theta[j];
    return sum / (2 * m);
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
    int m = X.rows();
    Vector g(theta.size());
    for (int j = 0; j < theta.size(); j++) {
        double sum = 0;
        for (int i = 0; i < m; i++) sum += (hypothesis(X, theta, i) - y[i]) * X(i, j);
        if (j > 0) sum += lambda * theta[j];
        g[j] = sum / m;
    }
    return g;
}

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha, const Stop& stop) {
    Fit f;
    f.theta = start;
    double oldCost = penalized_cost(X, y, f.theta, lambda);
    f.history.push_back(oldCost);
    int count = 0;
    bool done = false;
    while (!done && count < stop.max_iterations) {
        Vector g = penalized_gradient(X, y, f.theta, lambda);
        for (int j = 0; j < g.size(); j++) f.theta[j] -= alpha * g[j];
        double newCost = penalized_cost(X, y, f.theta, lambda);
        f.history.push_back(newCost);
        done = fabs(newCost - oldCost) < stop.tolerance;
        oldCost = newCost;
        count++;
    }
    return f;
}

}
