#include "descent.hpp"
#include "sparsity.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <numeric>
#include <optional>

namespace sparsity {

auto bridge(const Matrix& X, const Vector& y, double lambda, double q) -> Vector {
    Vector w = X.householderQr().solve(y);
    const auto rule = [=](double rho, double norm) { return lq_shrink(rho / norm, lambda / norm, q); };
    while (cycle(X, y, w, rule) > still) {}
    return w;
}

auto best_subset(const Matrix& X, const Vector& y, double lambda) -> Vector {
    const auto n = static_cast<int>(X.cols());
    std::optional<Vector> best;
    auto least = y.squaredNorm();
    for (const auto mask : std::views::iota(1u, 1u << n)) {
        std::vector<int> support;
        std::ranges::copy_if(std::views::iota(0, n), std::back_inserter(support), [=](int j) { return mask >> j & 1u; });
        Vector w = Vector::Zero(n);
        w(support) = X(Eigen::all, support).householderQr().solve(y).eval();
        if (const auto value = (X * w - y).squaredNorm() + lambda * std::popcount(mask); value < least) {
            least = value;
            best = w;
        }
    }
    return best.value_or(Vector::Zero(n));
}

auto constrained(const Matrix& X, const Vector& y, double budget, double q) -> Vector {
    const auto fit = [&](double lambda) { return q == 1.0 ? elastic_net(X, y, lambda, 0.0) : elastic_net(X, y, 0.0, lambda); };
    if (Vector free = X.householderQr().solve(y); penalty(free, q) <= budget) return free;
    auto lo = 0.0, hi = 1.0;
    while (penalty(fit(hi), q) > budget) hi *= 4.0;
    for (auto i = 0; i < 55; ++i) {
        const auto mid = std::midpoint(lo, hi);
        (penalty(fit(mid), q) > budget ? lo : hi) = mid;
    }
    return fit(hi);
}

}  // namespace sparsity
