#include <cmath>
#include "sparsity.hpp"
using namespace std;

namespace sparsity {

Vector ols(const Matrix& X, const Vector& y) {
	return X.householderQr().solve(y);
}

Vector bridge(const Matrix& X, const Vector& y, double lambda, double q) {
	int m = X.rows(), n = X.cols();
	Vector w = ols(X, y);
	for (int it = 0; it < 50000; it++) {
		double biggest = 0;
		for (int j = 0; j < n; j++) {
			double top = 0, bottom = 0;
			for (int i = 0; i < m; i++) {
				double rest = y[i];
				for (int k = 0; k < n; k++)
					if (k != j) rest -= X(i, k) * w[k];
				top += X(i, j) * rest;
				bottom += X(i, j) * X(i, j);
			}
			double nw = lq_shrink(top / bottom, lambda / bottom, q);
			biggest = max(biggest, fabs(nw - w[j]));
			w[j] = nw;
		}
		if (biggest <= 1e-10) break;
	}
	return w;
}

Vector fitOn(const Matrix& X, const Vector& y, const vector<int>& picked) {
	Vector w = Vector::Zero(X.cols());
	int k = picked.size();
	if (k == 0) return w;
	Matrix small(X.rows(), k);
	for (int i = 0; i < X.rows(); i++)
		for (int c = 0; c < k; c++) small(i, c) = X(i, picked[c]);
	Vector part = ols(small, y);
	for (int c = 0; c < k; c++) w[picked[c]] = part[c];
	return w;
}

// try with and without column j
Vector tryAll(const Matrix& X, const Vector& y, double lambda, vector<int> picked, int j) {
	if (j == X.cols()) return fitOn(X, y, picked);
	Vector without = tryAll(X, y, lambda, picked, j + 1);
	picked.push_back(j);
	Vector with = tryAll(X, y, lambda, picked, j + 1);
	if (objective(X, y, with, lambda, 0) < objective(X, y, without, lambda, 0)) return with;
	return without;
}

Vector best_subset(const Matrix& X, const Vector& y, double lambda) {
	return tryAll(X, y, lambda, {}, 0);
}

Vector constrained(const Matrix& X, const Vector& y, double budget, double q) {
	Vector w = ols(X, y);
	if (penalty(w, q) <= budget) return w;
	double lo = 1e-10, hi = 1e12;
	while (hi / lo > 1 + 1e-10) {
		double mid = sqrt(lo * hi);
		if (q == 1) w = elastic_net(X, y, mid, 0);
		else w = elastic_net(X, y, 0, mid);
		if (penalty(w, q) > budget) lo = mid;
		else hi = mid;
	}
	return w;
}

}
