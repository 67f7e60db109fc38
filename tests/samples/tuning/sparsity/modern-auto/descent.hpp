#pragma once

#include <Eigen/Dense>
#include <ranges>

inline constexpr auto still = 1e-10;

// One cycle of w[j] = rule(correlation, squared norm); returns the largest move.
double cycle(const Eigen::Ref<const Eigen::MatrixXd>& X, const Eigen::Ref<const Eigen::VectorXd>& y,
             Eigen::Ref<Eigen::VectorXd> w, auto&& rule) {
    const Eigen::VectorXd before = w;
    Eigen::VectorXd residual = y;
    residual.noalias() -= X * w;
    for (const auto j : std::views::iota(Eigen::Index{0}, X.cols())) {
        const auto column = X.col(j);
        const auto norm = column.squaredNorm();
        w[j] = rule(column.dot(residual) + norm * w[j], norm);
        residual.noalias() -= (w[j] - before[j]) * column;
    }
    return (w - before).template lpNorm<Eigen::Infinity>();
}
