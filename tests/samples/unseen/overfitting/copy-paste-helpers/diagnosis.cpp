#include "overfitting.hpp"
#include <cmath>

namespace overfitting {

Diagnosis diagnose(const Data& train, const Data& validation, int degree, double lambda, double noise) {
    Vector one(1);
    one << lambda;
    Curve c = lambda_curve(train, validation, degree, one);
    if (c.train(0) >= 2 * noise) return Diagnosis::Underfit;
    if (c.validation(0) >= 2 * noise) return Diagnosis::Overfit;
    return Diagnosis::GoodFit;
}

Progress read_history(const std::vector<double>& history, double tolerance) {
    int n = history.size();
    for (int i = 0; i < n; i++) {
        if (std::isnan(history[i]) || std::isinf(history[i])) return Progress::Diverging;
    }
    if (history[n - 1] > history[0]) return Progress::Diverging;
    if (fabs(history[n - 1] - history[n - 2]) < tolerance) return Progress::Converged;
    return Progress::StillFalling;
}

HugeLambda huge_lambda_effect() {
    return HugeLambda::Underfits;
}

Monitor what_to_monitor() {
    return Monitor::LossPlusPenalty;
}

}
