#include "model.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <span>
#include <tuple>
#include <utility>

namespace overfitting {
namespace {

auto errors(const Data& train, const Data& validation, int degree, double lambda) {
    const auto theta = fit_polynomial(train, degree, lambda);
    return std::pair{detail::error(train, theta), detail::error(validation, theta)};
}

auto trace(const std::ranges::sized_range auto& settings, auto measure) -> Curve {
    const auto n = std::ranges::ssize(settings);
    Curve curve{.train = Vector::Zero(n), .validation = Vector::Zero(n)};
    for (Eigen::Index k = 0; const auto setting : settings) {
        std::tie(curve.train[k], curve.validation[k]) = measure(setting);
        ++k;
    }
    return curve;
}

}  // namespace

auto fit_polynomial(const Data& data, int degree, double lambda) -> Vector {
    const auto X = detail::powers(data.x, degree + 1);
    Vector penalties = Vector::Constant(degree + 1, lambda);
    penalties[0] = 0.0;
    Matrix system = penalties.asDiagonal();
    system.noalias() += X.transpose() * X;
    return system.selfadjointView<Eigen::Upper>().llt().solve(X.transpose() * data.y);
}

auto weight_norms(const Data& data, int degree, const Vector& lambdas) -> Vector {
    Vector norms(lambdas.size());
    std::transform(lambdas.cbegin(), lambdas.cend(), norms.begin(), [&](double lambda) {
        const auto theta = fit_polynomial(data, degree, lambda);
        return theta(Eigen::lastN(degree)).norm();
    });
    return norms;
}

auto degree_curve(const Data& train, const Data& validation, int max_degree) -> Curve {
    return trace(std::views::iota(0, max_degree + 1), [&](int d) { return errors(train, validation, d, 0.0); });
}

auto lambda_curve(const Data& train, const Data& validation, int degree, const Vector& lambdas) -> Curve {
    return trace(std::span(lambdas.data(), lambdas.size()), [&](double l) { return errors(train, validation, degree, l); });
}

auto learning_curve(const Data& train, const Data& validation, int degree, double lambda,
                    const std::vector<int>& sizes) -> Curve {
    return trace(sizes, [&](int n) {
        const auto rows = Eigen::seqN(0, n);
        return errors({train.x(rows), train.y(rows)}, validation, degree, lambda);
    });
}

auto bias_variance(const Matrix& predictions, const Vector& truth) -> BiasVariance {
    const auto mean = predictions.colwise().mean().eval();
    const auto deviations = predictions.rowwise() - mean;
    return {.bias_squared = (mean - truth.transpose()).array().square().mean(),
            .variance = deviations.array().square().mean()};
}

}  // namespace overfitting
