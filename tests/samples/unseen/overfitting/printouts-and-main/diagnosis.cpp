#include "utils.h"

namespace overfitting {

Diagnosis diagnose(const Data& train, const Data& validation, int degree, double lambda, double noise) {
    VectorXd w = fit_polynomial(train, degree, lambda);
    double trainErr = getRMS(train.x, train.y, w);
    double valErr = getRMS(validation.x, validation.y, w);
    show("train", trainErr);
    show("val", valErr);
    if (trainErr >= 2*noise) return Diagnosis::Underfit;
    else if (valErr >= 2*noise) return Diagnosis::Overfit;
    else return Diagnosis::GoodFit;
}

Progress read_history(const vector<double>& history, double tolerance) {
    Map<const VectorXd> h(history.data(), history.size());
    int n = h.size();
    if (!h.allFinite() || h(n-1) > h(0)) return Progress::Diverging;
    if (abs(h(n-2) - h(n-1)) < tolerance) return Progress::Converged;
    return Progress::StillFalling;
}

HugeLambda huge_lambda_effect() { return HugeLambda::Underfits; }
Monitor what_to_monitor() { return Monitor::LossPlusPenalty; }

}

// my own test
int main() {
    overfitting::Data d;
    d.x = VectorXd::LinSpaced(25, -1, 1);
    d.y = (3*d.x.array()).sin() + 0.2*ArrayXd::Random(25);
    show("w", overfitting::fit_polynomial(d, 5, 0.01).transpose());
    show("cv", overfitting::cross_validate(d, 5, 0.01, 5));
    return 0;
}
