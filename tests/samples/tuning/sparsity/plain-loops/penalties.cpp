#include "sparsity.hpp"
#include <math.h>

namespace sparsity {

double penalty(const Vector& w, double q) {
    double sum = 0;
    for (int j = 0; j < w.size(); j++)
        if (w[j] != 0) sum += pow(fabs(w[j]), q);
    return sum;
}

double objective(const Matrix& X, const Vector& y, const Vector& w, double lambda, double q) {
    double sum = 0;
    for (int i = 0; i < X.rows(); i++) {
        double e = -y[i];
        for (int j = 0; j < X.cols(); j++) e += X(i, j) * w[j];
        sum += e * e;
    }
    return sum + lambda * penalty(w, q);
}

double soft_threshold(double z, double t) {
    if (fabs(z) <= t) return 0;
    return z > 0 ? z - t : z + t;
}

double lq_shrink(double z, double t, double q) {
    if (z == 0 || t == 0) return z;
    if (q == 1) return soft_threshold(z, t / 2);
    double a = fabs(z), w = a;
    if (q < 1) {
        // fixed-point iteration, falling from |z|
        for (int i = 0; i < 200; i++) {
            double next = a - t * q * pow(w, q - 1) / 2;
            if (next <= 0) return 0;
            if (next == w) break;
            w = next;
        }
        if (pow(w - a, 2) + t * pow(w, q) > a * a) return 0;
    } else {
        double left = 0, right = a;
        for (int i = 0; i < 64; i++) {
            w = (left + right) / 2;
            if (w + t * q * pow(w, q - 1) / 2 > a) right = w;
            else left = w;
        }
    }
    return z < 0 ? -w : w;
}

}
