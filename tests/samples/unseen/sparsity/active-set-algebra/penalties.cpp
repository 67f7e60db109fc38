#include <cmath>
#include <numeric>
#include "sparsity.hpp"

using namespace Eigen;

double sparsity::penalty(const VectorXd &w, double q) {
    if (q == 0) return (w.array().abs() > 0).cast<double>().sum();
    if (q == 1) return w.lpNorm<1>();
    if (q == 2) return w.squaredNorm();
    return pow(w.array().abs(), q).sum();
}

double sparsity::objective(const MatrixXd &X, const VectorXd &y, const VectorXd &w, double lambda, double q) {
    return ((X * w - y).transpose() * (X * w - y)).value() + lambda * penalty(w, q);
}

double sparsity::soft_threshold(double z, double t) {
    return std::max(z - t, 0.0) + std::min(z + t, 0.0);
}

double sparsity::lq_shrink(double z, double t, double q) {
    if (z == 0 || t == 0) return z;
    if (q == 0) return t < z * z ? z : 0.0;
    if (q == 1) return soft_threshold(z, t / 2);

    // w = s z with s in [0, 1], so minimise (s - 1)^2 + c s^q
    double c = t * std::pow(std::abs(z), q - 2);
    double a = q < 1 ? std::pow(c * q * (1 - q) / 2, 1 / (2 - q)) : 0.0;
    double b = 1;
    if (a >= b) return 0.0;
    while (b - a > 1e-15) {
        double s = std::midpoint(a, b);
        if (2 * (s - 1) + c * q * std::pow(s, q - 1) > 0) b = s;
        else a = s;
    }
    bool zeroWins = q < 1 && (b - 1) * (b - 1) + c * std::pow(b, q) > 1;
    return zeroWins ? 0.0 : b * z;
}
