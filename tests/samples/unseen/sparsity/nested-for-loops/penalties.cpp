#include <cmath>
#include "sparsity.hpp"
using namespace std;

namespace sparsity {

double penalty(const Vector& w, double q) {
	double ans = 0;
	for (int j = 0; j < w.size(); j++) {
		if (q == 0) {
			if (w[j] != 0) ans++;
		} else {
			ans += pow(fabs(w[j]), q);
		}
	}
	return ans;
}

double objective(const Matrix& X, const Vector& y, const Vector& w, double lambda, double q) {
	double sse = 0;
	for (int i = 0; i < X.rows(); i++) {
		double e = -y[i];
		for (int j = 0; j < X.cols(); j++) e += X(i, j) * w[j];
		sse += e * e;
	}
	return sse + lambda * penalty(w, q);
}

double soft_threshold(double z, double t) {
	if (fabs(z) <= t) return 0;
	else if (z > 0) return z - t;
	else return z + t;
}

double lq_shrink(double z, double t, double q) {
	if (z < 0) return -lq_shrink(-z, t, q);
	if (z == 0) return 0;
	if (q == 0) {
		if (z * z > t) return z;
		return 0;
	}
	if (q == 1) return soft_threshold(z, t / 2);

	double a = 0, b = z;
	if (q < 1) a = pow(t * (1 - q), 1 / (2 - q)); // smallest possible nonzero answer
	if (a > z) return 0;
	for (int k = 0; k < 64; k++) {
		double c = (a + b) / 2;
		if (2 * (c - z) + t * q * pow(c, q - 1) < 0) a = c;
		else b = c;
	}
	if (q < 1 && pow(b - z, 2) + t * pow(b, q) > z * z) return 0;
	return b;
}

}
