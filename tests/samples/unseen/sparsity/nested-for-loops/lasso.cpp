#include <cmath>
#include <cstdio>
#include "sparsity.hpp"
using namespace std;

namespace sparsity {

// one pass over the weights, r is y - Xw
double onePass(const Matrix& X, Vector& r, Vector& w, double l1, double l2) {
	double biggest = 0;
	for (int j = 0; j < X.cols(); j++) {
		double top = 0, bottom = 0;
		for (int i = 0; i < X.rows(); i++) {
			top += X(i, j) * (r[i] + X(i, j) * w[j]);
			bottom += X(i, j) * X(i, j);
		}
		double nw = soft_threshold(2 * top, l1) / (2 * (bottom + l2));
		for (int i = 0; i < X.rows(); i++) r[i] -= X(i, j) * (nw - w[j]);
		if (fabs(nw - w[j]) > biggest) biggest = fabs(nw - w[j]);
		w[j] = nw;
	}
	return biggest;
}

Fit lasso(const Matrix& X, const Vector& y, double lambda) {
	Fit f;
	f.theta = Vector::Zero(X.cols());
	Vector r = y;
	f.history.push_back(objective(X, y, f.theta, lambda, 1));
	for (int it = 0; it < 50000; it++) {
		double d = onePass(X, r, f.theta, lambda, 0);
		f.history.push_back(objective(X, y, f.theta, lambda, 1));
		//printf("%d %g\n", it, d);
		if (d <= 1e-10) break;
	}
	return f;
}

double lambda_max(const Matrix& X, const Vector& y) {
	double best = 0;
	for (int j = 0; j < X.cols(); j++) {
		double s = 0;
		for (int i = 0; i < X.rows(); i++) s += X(i, j) * y[i];
		if (fabs(s) > best) best = fabs(s);
	}
	return 2 * best;
}

Matrix lasso_path(const Matrix& X, const Vector& y, const Vector& lambdas) {
	Matrix ans(X.cols(), lambdas.size());
	for (int k = 0; k < lambdas.size(); k++) {
		Fit f = lasso(X, y, lambdas[k]);
		printf("lambda %g took %d passes\n", lambdas[k], (int)f.history.size() - 1);
		for (int j = 0; j < X.cols(); j++) ans(j, k) = f.theta[j];
	}
	return ans;
}

Vector elastic_net(const Matrix& X, const Vector& y, double l1, double l2) {
	Vector w = Vector::Zero(X.cols());
	Vector r = y;
	for (int it = 0; it < 50000; it++) {
		if (onePass(X, r, w, l1, l2) <= 1e-10) break;
	}
	return w;
}

Vector logistic_lasso(const Matrix& X, const Vector& y, double lambda) {
	int m = X.rows(), n = X.cols();
	double L = 0;
	for (int i = 0; i < m; i++)
		for (int j = 0; j < n; j++) L += X(i, j) * X(i, j) / 4;

	Vector w = Vector::Zero(n);
	for (int it = 0; it < 1000000; it++) {
		vector<double> grad(n, 0.0);
		for (int i = 0; i < m; i++) {
			double z = 0;
			for (int j = 0; j < n; j++) z += X(i, j) * w[j];
			double h = 1 / (1 + exp(-z));
			for (int j = 0; j < n; j++) grad[j] += (h - y[i]) * X(i, j);
		}
		bool moved = false;
		for (int j = 0; j < n; j++) {
			double nw = soft_threshold(w[j] - grad[j] / L, lambda / L);
			if (fabs(nw - w[j]) > 1e-10) moved = true;
			w[j] = nw;
		}
		if (!moved) break;
	}
	return w;
}

}
