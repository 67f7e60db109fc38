#include "sparsity.hpp"

#include <cmath>

double sparsity::penalty(const Vector& w, double q)
{
    return w.unaryExpr([q](double v) { return v == 0.0 ? 0.0 : std::pow(std::fabs(v), q); }).sum();
}

double sparsity::objective(const Matrix& X, const Vector& y, const Vector& w, double lambda, double q)
{
    const Vector e = X * w - y;
    return e.dot(e) + lambda * penalty(w, q);
}

double sparsity::soft_threshold(double z, double t)
{
    return std::fmax(z - t, 0.0) + std::fmin(z + t, 0.0);
}

double sparsity::lq_shrink(double z, double t, double q)
{
    if (z < 0) return -lq_shrink(-z, t, q);
    if (z == 0 || t == 0) return z;
    if (q == 0) return z > std::sqrt(t) ? z : 0.0;
    if (q == 1) return soft_threshold(z, t / 2);

    const auto slope = [&](double w) { return 2 * (w - z) + t * q * std::pow(w, q - 1); };
    if (q > 1)
    {
        double w = 0;
        for (double step = z / 2; step > 1e-17 * z && step > 0; step /= 2)
            if (slope(w + step) < 0) w += step;
        return w;
    }

    // The slope is convex, so Newton from z walks down to its larger root.
    double w = z;
    for (int i = 0; i < 100; ++i)
    {
        const double curvature = 2 + t * q * (q - 1) * std::pow(w, q - 2);
        if (curvature <= 0) return 0.0;
        const double step = slope(w) / curvature;
        w -= step;
        if (w <= 0) return 0.0;
        if (std::fabs(step) < 1e-15 * z) break;
    }
    return (w - z) * (w - z) + t * std::pow(w, q) < z * z ? w : 0.0;
}
