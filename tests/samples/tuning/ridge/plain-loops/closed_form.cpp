#include "ridge.hpp"
#include <math.h>
#include <algorithm>
#include <vector>
using namespace std;

namespace ridge {

// Gaussian elimination with partial pivoting; the last column is the right side
static Vector gauss(vector<vector<double>> a) {
    int n = a.size();
    for (int c = 0; c < n; c++) {
        int best = c;
        for (int r = c + 1; r < n; r++)
            if (fabs(a[r][c]) > fabs(a[best][c])) best = r;
        swap(a[c], a[best]);
        for (int r = c + 1; r < n; r++) {
            double f = a[r][c] / a[c][c];
            for (int k = c; k <= n; k++) a[r][k] -= f * a[c][k];
        }
    }
    Vector answer(n);
    for (int r = n - 1; r >= 0; r--) {
        double s = a[r][n];
        for (int k = r + 1; k < n; k++) s -= a[r][k] * answer(k);
        answer(r) = s / a[r][r];
    }
    return answer;
}

Matrix polynomial_features(const Vector& x, int degree) {
    Matrix result(x.size(), degree + 1);
    for (int i = 0; i < x.size(); i++)
        for (int j = 0; j <= degree; j++) result(i, j) = pow(x(i), j);
    return result;
}

double rms_error(const Matrix& X, const Vector& y, const Vector& theta) {
    double total = 0;
    for (int i = 0; i < X.rows(); i++) {
        double h = 0;
        for (int j = 0; j < X.cols(); j++) h += X(i, j) * theta(j);
        total += pow(h - y(i), 2);
    }
    return sqrt(total / X.rows());
}

Vector solve_weighted(const Matrix& X, const Vector& y, const Vector& penalties) {
    int n = X.cols();
    vector<vector<double>> a(n, vector<double>(n + 1, 0.0));
    for (int j = 0; j < n; j++) {
        for (int i = 0; i < X.rows(); i++) {
            for (int k = 0; k < n; k++) a[j][k] += X(i, j) * X(i, k);
            a[j][n] += X(i, j) * y(i);
        }
        a[j][j] += penalties(j);
    }
    return gauss(a);
}

Vector least_squares(const Matrix& X, const Vector& y) {
    return solve_ridge(X, y, 0);
}

Vector solve_ridge(const Matrix& X, const Vector& y, double lambda) {
    Vector p(X.cols());
    for (int j = 0; j < p.size(); j++) p(j) = lambda;
    return solve_weighted(X, y, p);
}

Vector normal_equation(const Matrix& X, const Vector& y, double lambda) {
    Vector p(X.cols());
    for (int j = 0; j < p.size(); j++) p(j) = (j == 0) ? 0 : lambda;
    return solve_weighted(X, y, p);
}

}
