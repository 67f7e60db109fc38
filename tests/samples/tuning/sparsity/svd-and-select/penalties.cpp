#include <cmath>
#include <limits>
#include "sparsity.hpp"

namespace sparsity {

double penalty(const Vector& w, double q) {
    const Eigen::ArrayXd size = w.array().abs();
    return (size > 0).select(size.pow(q), 0.0).sum();
}

double objective(const Matrix& X, const Vector& y, const Vector& w, double lambda, double q) {
    return ((X * w - y).transpose() * (X * w - y)).value() + lambda * penalty(w, q);
}

double soft_threshold(double z, double t) {
    const double excess = std::abs(z) - t;
    return excess <= 0 ? 0.0 : std::signbit(z) ? -excess : excess;
}

double lq_shrink(double z, double t, double q) {
    if (t == 0 || z == 0) return z;
    if (q == 0) return t < z * z ? z : 0.0;
    if (q == 1) return soft_threshold(z, t / 2);

    // Search over the fraction s of z that is kept: (s - 1)^2 + c s^q.
    const double c = t * std::pow(std::abs(z), q - 2);
    double low = q < 1 ? std::pow(c * q * (1 - q) / 2, 1 / (2 - q)) : 0.0, high = 1.0;
    if (low >= high) return 0.0;
    while (high - low > std::numeric_limits<double>::epsilon()) {
        const double s = (low + high) / 2;
        if (2 * (s - 1) + c * q * std::pow(s, q - 1) < 0) low = s;
        else high = s;
    }
    if (q < 1 && std::pow(low - 1, 2) + c * std::pow(low, q) >= 1) return 0.0;
    return low * z;
}

}  // namespace sparsity
