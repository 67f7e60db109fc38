#include "sparsity.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sparsity {

auto penalty(const Vector& w, double q) -> double {
    if (q == 0.0) return static_cast<double>(std::count_if(w.begin(), w.end(), [](auto v) { return v != 0.0; }));
    return std::accumulate(w.begin(), w.end(), 0.0, [q](auto sum, auto v) { return sum + std::pow(std::abs(v), q); });
}

auto objective(const Matrix& X, const Vector& y, const Vector& w, double lambda, double q) -> double {
    const auto residual = y - X * w;
    return residual.squaredNorm() + lambda * penalty(w, q);
}

auto soft_threshold(double z, double t) -> double { return z - std::clamp(z, -t, t); }

auto lq_shrink(double z, double t, double q) -> double {
    if (z == 0.0 || t == 0.0) return z;
    if (q == 0.0) return z * z > t ? z : 0.0;
    if (q == 1.0) return soft_threshold(z, t / 2.0);

    const auto size = std::abs(z);
    const auto cost = [=](double w) { return (w - size) * (w - size) + t * std::pow(w, q); };
    // The cost is convex to the right of lo.
    auto lo = q > 1.0 ? 0.0 : std::min(size, std::pow(0.5 * t * q * (1.0 - q), 1.0 / (2.0 - q)));
    auto hi = size;
    for (auto i = 0; i < 64; ++i) {
        const auto mid = std::midpoint(lo, hi);
        (2.0 * (mid - size) + t * q * std::pow(mid, q - 1.0) < 0.0 ? lo : hi) = mid;
    }
    return q < 1.0 && cost(0.0) <= cost(hi) ? 0.0 : std::copysign(hi, z);
}

}  // namespace sparsity
