#include "helpers.h"

using namespace logistic;

static double ipow(double b, int e)
{
    double r = 1.0;
    while (e-- > 0)
        r *= b;
    return r;
}

Vector logistic::sigmoid(const Vector &z)
{
    Vector s(z.size());
    for (int i = 0; i < z.size(); i++)
        s[i] = squash(z[i]);
    return s;
}

Matrix logistic::map_features(const Vector &u, const Vector &v, int degree)
{
    int cols = 0;
    for (int i = 0; i <= degree; i++)
        cols += i + 1;

    Matrix F(u.size(), cols);
    for (int r = 0; r < u.size(); r++) {
        int c = 0;
        for (int i = 0; i <= degree; i++)
            for (int j = 0; j <= i; j++)
                F(r, c++) = ipow(u[r], i - j) * ipow(v[r], j);
    }
    return F;
}

Vector logistic::predict(const Matrix &X, const Vector &theta)
{
    Vector p(X.rows());
    for (int i = 0; i < X.rows(); i++)
        p[i] = row_score(X, i, theta) >= 0.0;
    return p;
}

double logistic::penalized_cost(const Matrix &X, const Vector &y, const Vector &theta, double lambda)
{
    return mean_loss(X, y, theta) + lambda * sum_squares(theta, 1) / (2.0 * X.rows());
}

Vector logistic::penalized_gradient(const Matrix &X, const Vector &y, const Vector &theta, double lambda)
{
    int m = X.rows(), n = X.cols();
    Vector g(n);
    g.setZero();
    for (int i = 0; i < m; i++) {
        double e = squash(row_score(X, i, theta)) - y[i];
        for (int j = 0; j < n; j++)
            g[j] += e * X(i, j) / m;
    }
    for (int j = 1; j < n; j++)
        g[j] += lambda * theta[j] / m;
    return g;
}

Matrix logistic::penalized_hessian(const Matrix &X, const Vector &theta, double lambda)
{
    int m = X.rows(), n = X.cols();
    Matrix H(n, n);
    H.setZero();
    for (int i = 0; i < m; i++) {
        double h = squash(row_score(X, i, theta));
        for (int a = 0; a < n; a++)
            for (int b = 0; b <= a; b++)
                H(a, b) += h * (1.0 - h) * X(i, a) * X(i, b) / m;
    }
    for (int a = 1; a < n; a++) {
        H(a, a) += lambda / m;
        for (int b = 0; b < a; b++)
            H(b, a) = H(a, b);
    }
    return H;
}
