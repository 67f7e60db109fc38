#include "overfitting.hpp"
#include <cmath>
using namespace std;

namespace overfitting {

double errorOn(const Data& data, const Vector& theta);  // in curves.cpp

Diagnosis diagnose(const Data& train, const Data& validation, int degree, double lambda, double noise) {
    Vector theta = fit_polynomial(train, degree, lambda);
    if (errorOn(train, theta) > 1.4 * noise) {
        return Diagnosis::Underfit;
    } else if (errorOn(validation, theta) > 1.4 * noise) {
        return Diagnosis::Overfit;
    } else {
        return Diagnosis::GoodFit;
    }
}

Progress read_history(const vector<double>& history, double tolerance) {
    int n = history.size();
    for (int i = 0; i < n; i++) {
        if (!isfinite(history[i])) return Progress::Diverging;
    }
    if (history[n - 1] > history[0]) return Progress::Diverging;
    if (fabs(history[n - 1] - history[n - 2]) < tolerance) return Progress::Converged;
    return Progress::StillFalling;
}

HugeLambda huge_lambda_effect() {
    // only the intercept survives
    return HugeLambda::Underfits;
}

Monitor what_to_monitor() {
    return Monitor::LossPlusPenalty;
}

}
