// The references against finite differences, optimality conditions and brute force.
#include <functional>
#include <vector>

#include "definitions.hpp"
#include "logistic.hpp"
#include "overfitting.hpp"
#include "ridge.hpp"
#include "sparsity.hpp"

namespace {

using namespace definitions;

RC_GTEST_PROP(RidgeReference, CostIsItsFormulaAndGradientItsSlope, ()) {
  const Problem p;
  const auto J = [&](const Vector& w) { return ridge::penalized_cost(p.X, p.y, w, p.lambda); };
  require_close(J(p.theta), (p.squared_loss(p.theta) + p.lambda * power_sum(p.theta, 2, 1)) / (2 * p.rows));
  require_close(ridge::penalized_gradient(p.X, p.y, p.theta, p.lambda), slopes(p.theta, J));
  require_close(ridge::rms_error(p.X, p.y, p.theta), std::sqrt(p.squared_loss(p.theta) / p.rows));
}

RC_GTEST_PROP(RidgeReference, EachSolverIsStationaryForItsObjective, ()) {
  Problem p;
  require_stationary(ridge::least_squares(p.X, p.y), [&](const Vector& w) { return p.squared_loss(w); });
  require_stationary(ridge::solve_ridge(p.X, p.y, p.lambda),
                     [&](const Vector& w) { return p.squared_loss(w) + p.lambda * power_sum(w, 2); });
  require_stationary(ridge::normal_equation(p.X, p.y, p.lambda),
                     [&](const Vector& w) { return p.squared_loss(w) + p.lambda * power_sum(w, 2, 1); });
  const Vector prices = p.draw.uniform_vector(p.cols, 0, 9);
  require_stationary(ridge::solve_weighted(p.X, p.y, prices), [&](const Vector& w) {
    double cost = p.squared_loss(w);
    for (int j = 0; j < p.cols; ++j) cost += prices(j) * w(j) * w(j);
    return cost;
  });
}

RC_GTEST_PROP(RidgeReference, DescentFallsToTheNormalEquation, ()) {
  const Problem p;
  const double alpha = p.rows / (p.X.squaredNorm() + p.lambda);
  const ridge::Fit fit = ridge::gradient_descent(p.X, p.y, p.theta, p.lambda, alpha, {20000, 1e-13});
  RC_ASSERT(std::is_sorted(fit.history.rbegin() + 1, fit.history.rend()));
  require_close(fit.theta, ridge::normal_equation(p.X, p.y, p.lambda), 1e-4);
}

RC_GTEST_PROP(LogisticReference, CostIsItsFormulaAndGradientItsSlope, ()) {
  const Problem p;
  const auto J = [&](const Vector& w) { return logistic::penalized_cost(p.X, p.labels, w, p.lambda); };
  require_close(J(p.theta), (p.cross_entropy(p.theta) + p.lambda / 2 * power_sum(p.theta, 2, 1)) / p.rows);
  require_close(logistic::penalized_gradient(p.X, p.labels, p.theta, p.lambda), slopes(p.theta, J));
}

RC_GTEST_PROP(LogisticReference, HessianIsTheSlopeOfTheGradient, ()) {
  const Problem p;
  const Matrix H = logistic::penalized_hessian(p.X, p.theta, p.lambda);
  for (int j = 0; j < p.cols; ++j) {
    const auto entry = [&](const Vector& w) {
      return logistic::penalized_gradient(p.X, p.labels, w, p.lambda)(j);
    };
    require_close(H.col(j), slopes(p.theta, entry));
  }
}

RC_GTEST_PROP(LogisticReference, NewtonAndDescentReachOneStationaryPoint, ()) {
  Problem p;
  // With one class alone, the free intercept has no optimum.
  p.labels(0) = 0;
  p.labels(1) = 1;
  const Vector zero = Vector::Zero(p.cols);
  const Vector optimum = logistic::newton(p.X, p.labels, zero, p.lambda, {12, 1e-15}).theta;
  require_stationary(optimum,
                     [&](const Vector& w) { return p.cross_entropy(w) + p.lambda / 2 * power_sum(w, 2, 1); });
  const double alpha = p.rows / (p.X.squaredNorm() / 4 + p.lambda);
  require_close(logistic::gradient_descent(p.X, p.labels, zero, p.lambda, alpha, {20000, 1e-12}).theta,
                optimum, 1e-3);
}

RC_GTEST_PROP(SparsityReference, LassoMeetsTheOptimalityConditions, ()) {
  const Problem p;
  const sparsity::Fit fit = sparsity::lasso(p.X, p.y, p.lambda);
  require_l1_optimal(fit.theta, p.loss_slopes(fit.theta), p.lambda);
  require_close(fit.history.front(), p.squared_loss(Vector::Zero(p.cols)));
  require_close(fit.history.back(), p.squared_loss(fit.theta) + p.lambda * power_sum(fit.theta, 1));
}

RC_GTEST_PROP(SparsityReference, PathIsOptimalAndEmptiesAtLambdaMax, ()) {
  const Problem p;
  const double top = sparsity::lambda_max(p.X, p.y);
  Vector lambdas(3);
  lambdas << 0.999 * top, 1.001 * top, 0.2 * top;
  const Matrix path = sparsity::lasso_path(p.X, p.y, lambdas);
  for (int k = 0; k < 3; ++k) require_l1_optimal(path.col(k), p.loss_slopes(path.col(k)), lambdas(k));
  RC_ASSERT(power_sum(path.col(0), 0) > 0);
  RC_ASSERT(power_sum(path.col(1), 0) == 0);
}

RC_GTEST_PROP(SparsityReference, ElasticNetMeetsTheOptimalityConditions, ()) {
  Problem p;
  const double l2 = p.draw.log_uniform(0.1, 20);
  const Vector w = sparsity::elastic_net(p.X, p.y, p.lambda, l2);
  require_l1_optimal(w, slopes(w, [&](const Vector& v) { return p.squared_loss(v) + l2 * power_sum(v, 2); }),
                     p.lambda);
}

RC_GTEST_PROP(SparsityReference, LogisticLassoMeetsTheOptimalityConditions, ()) {
  Problem p;
  const double lambda = p.draw.uniform(0.7, 3);
  const Vector w = sparsity::logistic_lasso(p.X, p.labels, lambda);
  require_l1_optimal(w, slopes(w, [&](const Vector& v) { return p.cross_entropy(v); }), lambda);
}

RC_GTEST_PROP(SparsityReference, ConvexBridgeIsStationary, ()) {
  Problem p;
  const double q = p.draw.uniform(1.4, 4);
  const Vector w = sparsity::bridge(p.X, p.y, p.lambda, q);
  const Vector loss = p.loss_slopes(w);
  for (int j = 0; j < p.cols; ++j) {
    require_close(loss(j), -std::copysign(p.lambda * q * std::pow(std::abs(w(j)), q - 1), w(j)), 1e-5);
  }
}

RC_GTEST_PROP(SparsityReference, NoSingleWeightImprovesAConcaveBridge, ()) {
  Problem p;
  const double q = p.draw.uniform(0.2, 1);
  const Vector w = sparsity::bridge(p.X, p.y, p.lambda, q);
  const int j = between(0, p.cols - 1);
  require_lowest(w(j), 5, [&](double value) {
    const Vector v = with_entry(w, j, value);
    return p.squared_loss(v) + p.lambda * power_sum(v, q);
  });
}

// Either the budget is slack and the loss is stationary, or it is spent and some multiplier balances the
// loss.
RC_GTEST_PROP(SparsityReference, ConstrainedMeetsTheOptimalityConditions, ()) {
  Problem p;
  const double q = between(1, 2);
  const double share = p.draw.uniform(0.1, 1.3);
  const double budget = share * power_sum(ridge::least_squares(p.X, p.y), q);
  const Vector w = sparsity::constrained(p.X, p.y, budget, q);
  const Vector loss = p.loss_slopes(w);
  if (share > 1) return require_close(loss, Vector::Zero(p.cols));
  require_close(power_sum(w, q), budget);
  const double multiplier = -loss.dot(w) / (q * budget);
  RC_ASSERT(multiplier >= 0);
  if (q == 1) return require_l1_optimal(w, loss, multiplier);
  require_close(loss, -2 * multiplier * w);
}

RC_GTEST_PROP(SparsityReference, BestSubsetIsTheBestOfAllSubsets, ()) {
  const Problem p;
  const auto cost = [&](const Vector& w) { return p.squared_loss(w) + p.lambda * power_sum(w, 0); };
  double least = cost(Vector::Zero(p.cols));
  for (unsigned subset = 1; subset < 1U << p.cols; ++subset) {
    std::vector<int> columns;
    for (int j = 0; j < p.cols; ++j) {
      if ((subset >> j & 1U) != 0) columns.push_back(j);
    }
    Matrix part(p.rows, columns.size());
    for (int k = 0; k < part.cols(); ++k) part.col(k) = p.X.col(columns[k]);
    const Vector fitted = ridge::least_squares(part, p.y);
    Vector w = Vector::Zero(p.cols);
    for (int k = 0; k < part.cols(); ++k) w(columns[k]) = fitted(k);
    least = std::min(least, cost(w));
  }
  const Vector best = sparsity::best_subset(p.X, p.y, p.lambda);
  require_close(cost(best), least, 1e-10);
  require_close(sparsity::objective(p.X, p.y, best, p.lambda, 0), least, 1e-10);
}

RC_GTEST_PROP(SparsityReference, ShrinkageBeatsAGridSearch, ()) {
  Problem p;
  const double z = p.draw.uniform(-4, 4);
  const double t = p.draw.log_uniform(0.1, 8);
  for (const double q : {0.0, p.draw.uniform(0.05, 0.95), 0.5, 1.0, p.draw.uniform(1.05, 4), 2.0}) {
    require_lowest(sparsity::lq_shrink(z, t, q), 4,
                   [&](double w) { return (w - z) * (w - z) + (w == 0 ? 0 : t * std::pow(std::abs(w), q)); });
  }
  require_lowest(sparsity::soft_threshold(z, t), 4,
                 [&](double w) { return (w - z) * (w - z) / 2 + t * std::abs(w); });
}

overfitting::Data noisy_wave(Problem& p) {
  overfitting::Data data{p.draw.uniform_vector(p.rows + 10, -1, 1), p.draw.normal_vector(p.rows + 10)};
  for (int i = 0; i < data.x.size(); ++i) data.y(i) = std::sin(3 * data.x(i)) + 0.2 * data.y(i);
  return data;
}

double squared_residual(const overfitting::Data& data, int i, const Vector& theta) {
  double value = 0;
  for (Eigen::Index j = theta.size() - 1; j >= 0; --j) value = value * data.x(i) + theta(j);
  return std::pow(value - data.y(i), 2);
}

RC_GTEST_PROP(OverfittingReference, FitIsStationary, ()) {
  Problem p;
  const overfitting::Data data = noisy_wave(p);
  require_stationary(overfitting::fit_polynomial(data, p.cols, p.lambda), [&](const Vector& w) {
    double cost = p.lambda * power_sum(w, 2, 1);
    for (int i = 0; i < data.x.size(); ++i) cost += squared_residual(data, i, w);
    return cost;
  });
}

RC_GTEST_PROP(OverfittingReference, FreedomLowersTheTrainingErrorAndRaisesTheWeights, ()) {
  Problem p;
  const overfitting::Data train = noisy_wave(p);
  const overfitting::Data validation = noisy_wave(p);
  Vector falling(4);
  falling << 1e12, p.lambda, 0.01, 0;
  const overfitting::Curve by_degree = overfitting::degree_curve(train, validation, 5);
  const overfitting::Curve by_lambda = overfitting::lambda_curve(train, validation, 5, falling);
  RC_ASSERT(std::ranges::is_sorted(by_degree.train, std::greater{}));
  RC_ASSERT(std::ranges::is_sorted(by_lambda.train, std::greater{}));
  RC_ASSERT(std::ranges::is_sorted(overfitting::weight_norms(train, 5, falling)));
  // A huge λ leaves the constant, and none leaves the plain polynomial.
  require_close(by_lambda.validation(0), by_degree.validation(0));
  require_close(by_lambda.validation(3), by_degree.validation(5));
}

// With a fold for each row, a held-out residual is the full fit's over 1 − Hᵢᵢ, and Hᵢᵢ = ∂ŷᵢ/∂yᵢ.
RC_GTEST_PROP(OverfittingReference, LeaveOneOutAgreesWithTheLeverages, ()) {
  Problem p;
  const overfitting::Data data = noisy_wave(p);
  const auto m = static_cast<int>(data.x.size());
  const Vector theta = overfitting::fit_polynomial(data, p.cols, p.lambda);
  double sum = 0;
  for (int i = 0; i < m; ++i) {
    const overfitting::Data spike{data.x, with_entry(Vector::Zero(m), i, 1)};
    sum += squared_residual(data, i, theta) /
           squared_residual(spike, i, overfitting::fit_polynomial(spike, p.cols, p.lambda));
  }
  require_close(overfitting::cross_validate(data, p.cols, p.lambda, m), std::sqrt(sum / m));
}

RC_GTEST_PROP(OverfittingReference, BiasAndVarianceAddUpToTheMeanSquaredError, ()) {
  const Problem p;
  double sum = 0;
  for (int j = 0; j < p.cols; ++j) {
    for (int i = 0; i < p.rows; ++i) sum += std::pow(p.X(i, j) - p.theta(j), 2);
  }
  const auto [bias_squared, variance] = overfitting::bias_variance(p.X, p.theta);
  require_close(bias_squared + variance, sum / (p.rows * p.cols));
}

RC_GTEST_PROP(OverfittingReference, StandardizedColumnsHaveMeanZeroAndDeviationOne, ()) {
  const Problem p;
  const Matrix scaled = overfitting::standardize(p.X, p.X);
  for (int j = 0; j < p.cols; ++j) {
    const Vector column = scaled.col(j);
    require_close(column.mean(), j == 0 ? 1 : 0);
    require_close(power_sum(column, 2), p.rows);
  }
}

}  // namespace
