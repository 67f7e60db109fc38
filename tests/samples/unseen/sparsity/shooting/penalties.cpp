#include "sparsity.hpp"
#include <cmath>

namespace sparsity {

double penalty(const Vector& w, double q) {
    double total = 0;
    for (int j = 0; j < w.size(); j++) {
        if (w(j) != 0) total += std::pow(std::abs(w(j)), q);
    }
    return total;
}

double objective(const Matrix& X, const Vector& y, const Vector& w, double lambda, double q) {
    return (X * w - y).squaredNorm() + lambda * penalty(w, q);
}

double soft_threshold(double z, double t) {
    if (z > t) return z - t;
    if (z < -t) return z + t;
    return 0;
}

double lq_shrink(double z, double t, double q) {
    if (t == 0 || z == 0) return z;
    if (q == 0) return z * z > t ? z : 0;
    if (q == 1) return soft_threshold(z, t / 2);

    double a = std::abs(z);
    auto slope = [&](double w) { return 2 * (w - a) + t * q * std::pow(w, q - 1); };
    double lo = 0, hi = a;
    if (q < 1) {
        // only convex past the inflection point
        lo = std::pow(t * q * (1 - q) / 2, 1 / (2 - q));
        if (lo >= a || slope(lo) >= 0) return 0;
    }
    for (int i = 0; i < 100; i++) {
        double mid = (lo + hi) / 2;
        if (slope(mid) > 0) hi = mid;
        else lo = mid;
    }
    if (q < 1 && (lo - a) * (lo - a) + t * std::pow(lo, q) >= a * a) return 0;
    return z > 0 ? lo : -lo;
}

}
