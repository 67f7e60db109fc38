#include "PolynomialModel.h"

#include <cmath>

namespace overfitting {

Diagnosis diagnose(const Data& train, const Data& validation, int degree, double lambda, double noise) {
    PolynomialModel model(degree, lambda);
    model.fit(train);
    const bool trainIsLow = model.error(train) <= 1.4 * noise;
    const bool validationIsLow = model.error(validation) <= 1.4 * noise;

    if (!trainIsLow) {
        return Diagnosis::Underfit;
    }
    return validationIsLow ? Diagnosis::GoodFit : Diagnosis::Overfit;
}

Progress read_history(const std::vector<double>& history, double tolerance) {
    for (double cost : history) {
        if (!std::isfinite(cost)) {
            return Progress::Diverging;
        }
    }
    const double last = history.at(history.size() - 1);
    const double secondLast = history.at(history.size() - 2);
    if (last > history.at(0)) {
        return Progress::Diverging;
    } else if (std::abs(last - secondLast) < tolerance) {
        return Progress::Converged;
    } else {
        return Progress::StillFalling;
    }
}

// Only the intercept survives, so the fit is a flat line.
HugeLambda huge_lambda_effect() {
    return HugeLambda::Underfits;
}

// Descent minimises the whole cost.
Monitor what_to_monitor() {
    return Monitor::LossPlusPenalty;
}

} // namespace overfitting
