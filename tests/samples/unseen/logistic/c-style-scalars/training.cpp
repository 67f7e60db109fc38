#include <math.h>
#include "helpers.h"

using namespace logistic;

Fit logistic::gradient_descent(const Matrix &X, const Vector &y, const Vector &start, double lambda, double alpha,
                               const Stop &stop)
{
    int m = X.rows(), n = X.cols(), k = 0;
    double prev, cur;
    std::vector<double> acc(n);
    Fit f;

    f.theta = start;
    cur = mean_loss(X, y, f.theta) + lambda / (2.0 * m) * sum_squares(f.theta, 1);
    f.history.push_back(cur);
    do {
        acc.assign(n, 0.0);
        for (int i = 0; i < m; i++) {
            double e = squash(row_score(X, i, f.theta)) - y[i];
            for (int j = 0; j < n; j++)
                acc[j] += e * X(i, j);
        }
        for (int j = 1; j < n; j++)
            acc[j] += lambda * f.theta[j];
        for (int j = 0; j < n; j++)
            f.theta[j] -= alpha * acc[j] / m;
        prev = cur;
        cur = mean_loss(X, y, f.theta) + lambda / (2.0 * m) * sum_squares(f.theta, 1);
        f.history.push_back(cur);
    } while (++k < stop.max_iterations && fabs(cur - prev) >= stop.tolerance);
    return f;
}

Fit logistic::newton(const Matrix &X, const Vector &y, const Vector &start, double lambda, const Stop &stop)
{
    int k = 0;
    double before, after;
    Fit r;

    r.theta = start;
    after = penalized_cost(X, y, r.theta, lambda);
    r.history.push_back(after);
    do {
        Matrix H = penalized_hessian(X, r.theta, lambda);
        Vector g = penalized_gradient(X, y, r.theta, lambda);
        Vector d = H.fullPivLu().solve(g);
        for (int j = 0; j < d.size(); j++)
            r.theta[j] -= d[j];
        before = after;
        after = penalized_cost(X, y, r.theta, lambda);
        r.history.push_back(after);
    } while (++k < stop.max_iterations && fabs(after - before) >= stop.tolerance);
    return r;
}
