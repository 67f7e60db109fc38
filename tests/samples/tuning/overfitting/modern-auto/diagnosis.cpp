#include "model.hpp"

#include <algorithm>

namespace overfitting {

auto diagnose(const Data& train, const Data& validation, int degree, double lambda, double noise) -> Diagnosis {
    using enum Diagnosis;
    const auto theta = fit_polynomial(train, degree, lambda);
    const auto high = [&](const Data& data) { return detail::error(data, theta) >= 2.0 * noise; };
    return high(train) ? Underfit : high(validation) ? Overfit : GoodFit;
}

auto read_history(const std::vector<double>& history, double tolerance) -> Progress {
    using enum Progress;
    const auto finite = std::ranges::all_of(history, [](double cost) { return std::isfinite(cost); });
    if (!finite || history.back() > history.front()) return Diverging;
    return std::abs(history.rbegin()[0] - history.rbegin()[1]) < tolerance ? Converged : StillFalling;
}

auto huge_lambda_effect() -> HugeLambda { return HugeLambda::Underfits; }

auto what_to_monitor() -> Monitor { return Monitor::LossPlusPenalty; }

}  // namespace overfitting
