#include "model.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <ranges>

namespace overfitting {

auto standardize(const Matrix& train, const Matrix& other) -> Matrix {
    auto scaled = other;
    for (const auto j : std::views::iota(Eigen::Index{0}, train.cols())) {
        const auto column = train.col(j).array();
        if ((column == column[0]).all()) continue;
        const auto mean = column.mean();
        scaled.col(j).array() = (scaled.col(j).array() - mean) / std::sqrt((column - mean).abs2().mean());
    }
    return scaled;
}

auto cross_validate(const Data& data, int degree, double lambda, int folds) -> double {
    const auto m = static_cast<int>(data.x.size());
    const auto X = detail::powers(data.x, degree + 1);
    Vector predicted(m);
    for (const auto fold : std::views::iota(0, folds)) {
        auto others = std::views::iota(0, m) | std::views::filter([=](int i) { return i % folds != fold; });
        const std::vector<int> kept(others.begin(), others.end());
        const auto theta = fit_polynomial({.x = data.x(kept), .y = data.y(kept)}, degree, lambda);
        const auto held = Eigen::seq(fold, m - 1, folds);
        const Vector fitted = X * theta;
        predicted(held) = fitted(held);
    }
    return (predicted - data.y).norm() / std::sqrt(m);
}

auto select_lambda(const Data& data, int degree, const Vector& lambdas, int folds) -> double {
    std::vector<double> scores;
    for (const auto lambda : lambdas) scores.push_back(cross_validate(data, degree, lambda, folds));
    return lambdas[std::distance(scores.begin(), std::ranges::min_element(scores))];
}

auto fit_and_predict(const Data& train, const Vector& x) -> Vector {
    struct Candidate {
        int degree;
        double lambda, score;
    };
    constexpr std::array grid{1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 1e-1};
    std::vector<Candidate> candidates;
    for (const auto degree : std::views::iota(2, 10))
        for (const auto lambda : grid) candidates.push_back({degree, lambda, cross_validate(train, degree, lambda, 10)});
    const auto best = std::ranges::min(candidates, {}, &Candidate::score);
    return detail::powers(x, best.degree + 1) * fit_polynomial(train, best.degree, best.lambda);
}

}  // namespace overfitting
