#include "sparsity.hpp"
#include <vector>
using namespace std;

namespace sparsity {

double oneRound(const Matrix& X, const Vector& y, Vector& w, double lambda, double q, double l2);

// least squares on the listed columns, by elimination; other weights stay zero
static Vector fitColumns(const Matrix& X, const Vector& y, const vector<int>& cols) {
    int n = cols.size();
    vector<vector<double>> a(n, vector<double>(n + 1));
    for (int r = 0; r < n; r++)
        for (int c = 0; c <= n; c++)
            for (int i = 0; i < X.rows(); i++) a[r][c] += X(i, cols[r]) * (c < n ? X(i, cols[c]) : y[i]);
    for (int p = 0; p < n; p++)
        for (int r = 0; r < n; r++) {
            if (r == p) continue;
            double f = a[r][p] / a[p][p];
            for (int c = p; c <= n; c++) a[r][c] -= f * a[p][c];
        }
    Vector w = Vector::Zero(X.cols());
    for (int r = 0; r < n; r++) w[cols[r]] = a[r][n] / a[r][r];
    return w;
}

static void trySubsets(const Matrix& X, const Vector& y, double lambda, int j, vector<int>& cols, Vector& best) {
    if (j == X.cols()) {
        Vector w = fitColumns(X, y, cols);
        if (objective(X, y, w, lambda, 0) < objective(X, y, best, lambda, 0)) best = w;
        return;
    }
    trySubsets(X, y, lambda, j + 1, cols, best);
    cols.push_back(j);
    trySubsets(X, y, lambda, j + 1, cols, best);
    cols.pop_back();
}

Vector bridge(const Matrix& X, const Vector& y, double lambda, double q) {
    vector<int> everything;
    for (int j = 0; j < X.cols(); j++) everything.push_back(j);
    Vector w = fitColumns(X, y, everything);
    while (oneRound(X, y, w, lambda, q, 0) > 1e-10) {
    }
    return w;
}

Vector best_subset(const Matrix& X, const Vector& y, double lambda) {
    Vector best = Vector::Zero(X.cols());
    vector<int> cols;
    trySubsets(X, y, lambda, 0, cols, best);
    return best;
}

Vector constrained(const Matrix& X, const Vector& y, double budget, double q) {
    Vector w = bridge(X, y, 0, q);
    if (penalty(w, q) <= budget) return w;
    // at this lambda, a point over budget costs more than w = 0
    double high = 0, low = 0;
    for (int i = 0; i < y.size(); i++) high += y[i] * y[i] / budget;
    for (int step = 0; step < 70; step++) {
        double mid = (low + high) / 2;
        w = q == 1 ? elastic_net(X, y, mid, 0) : elastic_net(X, y, 0, mid);
        if (penalty(w, q) > budget) low = mid;
        else high = mid;
    }
    return w;
}

}
