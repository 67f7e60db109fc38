#include "Polynomial.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace overfitting
{

Diagnosis diagnose(const Data& train, const Data& validation, int degree, double lambda, double noise)
{
    const Polynomial model(train, degree, lambda);
    if (model.error(train) >= 2.0 * noise)
        return Diagnosis::Underfit;
    return model.error(validation) >= 2.0 * noise ? Diagnosis::Overfit : Diagnosis::GoodFit;
}

Progress read_history(const std::vector<double>& history, double tolerance)
{
    const bool broken = std::any_of(history.begin(), history.end(), [](double c) { return std::isnan(c) || std::isinf(c); });
    if (broken || history.back() > history.front())
        return Progress::Diverging;
    const double change = history.back() - *std::prev(history.end(), 2);
    return std::fabs(change) < tolerance ? Progress::Converged : Progress::StillFalling;
}

HugeLambda huge_lambda_effect()
{
    return HugeLambda::Underfits;
}

Monitor what_to_monitor()
{
    return Monitor::LossPlusPenalty;
}

}
