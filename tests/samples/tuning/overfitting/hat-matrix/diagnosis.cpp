#include <cmath>

#include "overfitting.hpp"
#include "utils.hpp"

using namespace overfitting;
using namespace utils;

Diagnosis overfitting::diagnose(const Data& train, const Data& validation, int degree, double lambda, double noise) {
    const Vec theta = fit_polynomial(train, degree, lambda);
    const double fitted = rms(train.y - vandermonde(train.x, degree) * theta);
    const double unseen = rms(validation.y - vandermonde(validation.x, degree) * theta);
    if (fitted >= 2 * noise) return Diagnosis::Underfit;
    return unseen >= 2 * noise ? Diagnosis::Overfit : Diagnosis::GoodFit;
}

Progress overfitting::read_history(const std::vector<double>& history, double tolerance) {
    const Vec h = Eigen::Map<const Vec>(history.data(), history.size());
    if (h.hasNaN() || h.array().isInf().any()) return Progress::Diverging;
    const Vec newestFirst = h.reverse();
    if (newestFirst[0] > h[0]) return Progress::Diverging;
    return std::abs(newestFirst[0] - newestFirst[1]) < tolerance ? Progress::Converged : Progress::StillFalling;
}

HugeLambda overfitting::huge_lambda_effect() { return HugeLambda::Underfits; }

Monitor overfitting::what_to_monitor() { return Monitor::LossPlusPenalty; }
