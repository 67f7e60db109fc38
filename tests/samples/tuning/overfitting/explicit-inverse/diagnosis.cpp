#include <cmath>
#include "overfitting.hpp"
#include "poly.hpp"

namespace overfitting {

Diagnosis diagnose(const Data& train, const Data& validation, int degree, double lambda, double noise) {
    Vector theta = fit_polynomial(train, degree, lambda);
    if (rms(train, theta) >= 2 * noise) return Diagnosis::Underfit;
    if (rms(validation, theta) >= 2 * noise) return Diagnosis::Overfit;
    return Diagnosis::GoodFit;
}

Progress read_history(const std::vector<double>& history, double tolerance) {
    for (double cost : history)
        if (!std::isfinite(cost)) return Progress::Diverging;
    if (history.back() > history.front()) return Progress::Diverging;
    if (std::abs(history.back() - history[history.size() - 2]) < tolerance) return Progress::Converged;
    return Progress::StillFalling;
}

HugeLambda huge_lambda_effect() { return HugeLambda::Underfits; }

Monitor what_to_monitor() { return Monitor::LossPlusPenalty; }

}  // namespace overfitting
