#include "sparsity.hpp"
#include <cmath>

namespace sparsity {

double penalty(const Vector& w, double q) {
    if (q == 0) return (w.array() != 0).count();
    return w.array().abs().pow(q).sum();
}

double objective(const Matrix& X, const Vector& y, const Vector& w, double lambda, double q) {
    return (X * w - y).squaredNorm() + lambda * penalty(w, q);
}

double soft_threshold(double z, double t) {
    if (z > t) return z - t;
    if (z < -t) return z + t;
    return 0.0;
}

double lq_shrink(double z, double t, double q) {
    if (t == 0 || z == 0) return z;
    if (q == 0) return z * z > t ? z : 0.0;
    if (q == 1) return soft_threshold(z, t / 2);
    double a = std::abs(z);
    // For q < 1 the slope only rises to the right of the inflection point.
    double lo = q < 1 ? std::pow(t * q * (1 - q) / 2, 1 / (2 - q)) : 0.0;
    double hi = a;
    if (lo >= hi) return 0.0;
    for (int i = 0; i < 80; i++) {
        double mid = (lo + hi) / 2;
        if (2 * (mid - a) + t * q * std::pow(mid, q - 1) > 0) hi = mid;
        else lo = mid;
    }
    if (q < 1 && (hi - a) * (hi - a) + t * std::pow(hi, q) >= a * a) return 0.0;
    return z > 0 ? hi : -hi;
}

}  // namespace sparsity
