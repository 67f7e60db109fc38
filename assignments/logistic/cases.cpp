#include "cases/cases.hpp"

#include <optional>

#include "logistic.hpp"
#include "problems.hpp"

namespace {

using course::round_number;
using course::signed_weights;
using logistic::Fit;
using logistic::Matrix;
using logistic::Stop;
using logistic::Vector;
using ridgeline::Cases;
using ridgeline::Draw;

// Outside the stability checks, scores stay where the lecture's formula loses no digits that count.
void require_moderate_scores(const Matrix& X, const Vector& theta) {
  const Vector scores = X * theta;
  for (const double z : scores) Draw::require(std::abs(z) < 8);
}

struct Problem {
  Matrix X;
  Vector y;
};

// Labels drawn from the model itself, so the classes overlap. Both occur, in unequal numbers.
Problem classes(Draw& draw, int rows, int cols) {
  const Matrix X = course::design_matrix(draw, rows, cols);
  Vector y = logistic::sigmoid(X * signed_weights(draw, cols, 0.4, 1.1));
  for (double& label : y) label = draw.uniform(0, 1) < label ? 1 : 0;
  Draw::require(y.sum() > 0 && y.sum() < rows && 2 * y.sum() != rows);
  return {X, y};
}

auto scores_between(int size, double low, double high) {
  return [=](Draw& draw) { return std::tuple{draw.uniform_vector(size, low, high)}; };
}

auto features(int size, int degree) {
  return [=](Draw& draw) {
    return std::tuple{draw.uniform_vector(size, -1.6, 1.6), draw.uniform_vector(size, -1.6, 1.6), degree};
  };
}

// Samples whose last feature is set so that they have these scores.
Matrix with_scores(Draw& draw, const Vector& scores, const Vector& theta) {
  const Eigen::Index last = theta.size() - 1;
  Matrix X = course::design_matrix(draw, scores.size(), theta.size());
  const Vector shortfall = scores - X * theta;
  X.col(last) += shortfall / theta(last);
  return X;
}

// No score is close enough to 0 for rounding to decide its class.
auto to_classify(int rows, int cols, double highest) {
  return [=](Draw& draw) {
    const Vector theta = signed_weights(draw, cols, 0.6, 1.8);
    return std::tuple{with_scores(draw, signed_weights(draw, rows, 0.02, highest), theta), theta};
  };
}

// Small whole numbers, so that every score is exact in any order of summing. Those of the odd rows are 0.
auto on_the_boundary(Draw& draw) {
  Vector theta = signed_weights(draw, 3, 2, 4);
  for (double& weight : theta) weight = std::round(weight);
  theta(2) = draw.sign();
  Matrix X = Matrix::Ones(6, 3);
  for (int i = 0; i < X.rows(); ++i) {
    const double score = i % 2 == 1 ? 0 : std::round(signed_weights(draw, 1, 5, 9)(0));
    X(i, 1) = draw.integer(-4, 4);
    X(i, 2) = (score - theta(0) - theta(1) * X(i, 1)) / theta(2);
  }
  return std::tuple{X, theta};
}

void prediction_cases(Cases& cases) {
  cases.check("sigmoid", logistic::sigmoid)
      .add("scores of both signs", scores_between(8, -4, 4))
      .add("a single score", scores_between(1, 0.3, 3))
      .add("scores up to 12", scores_between(20, -12, 12))
      .add("a score of 0", [](Draw& draw) {
        Vector z = draw.uniform_vector(4, -2, 2);
        z(1) = 0;
        return std::tuple{z};
      });

  cases.check("sigmoid.stability", logistic::sigmoid)
      .add("scores near 1000", scores_between(4, 760, 1000))
      .add("scores near -1000", scores_between(4, -1000, -760))
      .add("large scores of both signs",
           [](Draw& draw) { return std::tuple{signed_weights(draw, 12, 60, 600)}; });

  cases.check("map_features", logistic::map_features)
      .add("degree 2", features(4, 2))
      .add("degree 0", features(3, 0))
      .add("degree 1", features(5, 1))
      .add("degree 6", features(9, 6))
      .add("a single point", features(1, 3))
      .add("u and v include 0", [](Draw& draw) {
        auto [u, v, degree] = features(5, 3)(draw);
        u(1) = v(2) = u(4) = v(4) = 0;
        return std::tuple{u, v, degree};
      });

  cases.check("predict", logistic::predict)
      .add("more rows than columns", to_classify(12, 3, 3))
      .add("scores close to 0", to_classify(30, 4, 0.7))
      .add("more columns than rows", to_classify(4, 7, 6))
      .add("a single sample", to_classify(1, 3, 3))
      .add("scores of exactly 0", on_the_boundary);
}

auto at_a_point(int rows, int cols, double low_lambda, double high_lambda) {
  return [=](Draw& draw) {
    const auto [X, y] = classes(draw, rows, cols);
    const Vector theta = signed_weights(draw, cols, 0.3, 0.9);
    require_moderate_scores(X, theta);
    return std::tuple{X, y, theta, round_number(draw, low_lambda, high_lambda)};
  };
}

auto without_labels(auto inputs) {
  return [=](Draw& draw) {
    const auto [X, y, theta, lambda] = inputs(draw);
    return std::tuple{X, theta, lambda};
  };
}

// One sample for each sign and label, with a score between `low` and `high` in size. With λ = 0, a slip in
// the penalty is not charged here a second time.
auto confident(const std::vector<double>& signs, const std::vector<double>& labels, double low, double high) {
  return [=](Draw& draw) {
    Vector scores = draw.uniform_vector(std::ssize(signs), low, high);
    Vector y(scores.size());
    for (Eigen::Index i = 0; i < y.size(); ++i) {
      scores(i) *= signs[i];
      y(i) = labels[i];
    }
    const Vector theta = signed_weights(draw, 3, 4, 9);
    return std::tuple{with_scores(draw, scores, theta), y, theta, 0.0};
  };
}

void cost_cases(Cases& cases) {
  const auto add_points = [](auto check, auto as_inputs) {
    check.add("more rows than columns", as_inputs(at_a_point(12, 4, 2.2, 5)))
        .add("more columns than rows", as_inputs(at_a_point(5, 8, 0.2, 0.8)))
        .add("lambda = 0", as_inputs(at_a_point(9, 3, 0, 0)))
        .add("a single feature", as_inputs(at_a_point(7, 2, 2.2, 5)))
        .add("a large lambda", as_inputs(at_a_point(40, 5, 200, 900)));
  };
  const auto with_labels = [](auto inputs) { return inputs; };
  add_points(cases.check("penalized_cost", logistic::penalized_cost), with_labels);
  add_points(cases.check("penalized_gradient", logistic::penalized_gradient), with_labels);
  add_points(cases.check("penalized_hessian", logistic::penalized_hessian),
             [](auto inputs) { return without_labels(inputs); });

  // h rounds to 1 from z = 37, and e^z overflows from z = 710. The last case is before both, so that an
  // unstable cost still shows one number and can be told from one that is never finite.
  cases.check("penalized_cost.stability", logistic::penalized_cost)
      .add("scores near ±1000, all wrong", confident({1, -1, -1, 1}, {0, 1, 1, 0}, 760, 999))
      .add("scores near ±1000, all right", confident({1, -1, -1, 1}, {1, 0, 0, 1}, 760, 999))
      .add("scores near ±100, some wrong", confident({1, -1, 1, -1, 1}, {0, 0, 1, 1, 1}, 70, 140))
      .add("scores near -25, all right", confident({-1, -1, -1, -1}, {0, 0, 0, 0}, 20, 30));
}

// The inputs of gradient_descent or, with no α, of newton.
struct Training {
  Problem problem;
  Vector start;
  double lambda;
  std::optional<double> alpha;

  Fit from(const Vector& theta, int updates) const {
    return alpha ? logistic::gradient_descent(problem.X, problem.y, theta, lambda, *alpha, {updates, 0})
                 : logistic::newton(problem.X, problem.y, theta, lambda, {updates, 0});
  }

  // Rejects the case unless every iterate has moderate scores.
  Fit run(int updates) const {
    Fit fit = from(start, 0);
    require_moderate_scores(problem.X, start);
    for (int k = 0; k < updates; ++k) {
      const Fit next = from(fit.theta, 1);
      require_moderate_scores(problem.X, next.theta);
      fit.theta = next.theta;
      fit.history.push_back(next.history.back());
    }
    return fit;
  }

  bool first_update_rises() const {
    const Fit fit = from(start, 1);
    return fit.history[1] > 1.02 * fit.history[0];
  }
};

// Rejects the case unless Newton's full steps converge.
Vector optimum(const Training& newton) {
  constexpr int kEnough = 9;
  const Fit fit = newton.run(kEnough);
  Draw::require(course::change_at(fit.history, kEnough) < 1e-13);
  return fit.theta;
}

Training from_anywhere(Draw& draw) {
  return {classes(draw, 20, 4), signed_weights(draw, 4, 0.2, 0.7), round_number(draw, 2.2, 5), {}};
}

Training from_zero(Draw& draw) {
  return {classes(draw, 25, 5), Vector::Zero(5), round_number(draw, 1.5, 3), {}};
}

// From the unpenalized fit the loss can only rise, while the penalized cost falls.
Training from_unpenalized_fit(Draw& draw) {
  const Problem problem = classes(draw, 30, 3);
  return {problem, optimum({problem, Vector::Zero(3), 0, {}}), round_number(draw, 4, 8), {}};
}

Training without_penalty(Draw& draw) {
  return {classes(draw, 30, 3), signed_weights(draw, 3, 0.1, 0.4), 0, {}};
}

Training with_alpha_too_large(Draw& draw) {
  const Training training{classes(draw, 14, 4), signed_weights(draw, 4, 0.2, 0.5), round_number(draw, 12, 16),
                          round_number(draw, 2.1, 2.5)};
  Draw::require(training.first_update_rises());
  return training;
}

// Far out along the intercept the cost is flat, so Newton's first step is too long. λ is small, or a slip in
// the penalty would throw θ so far that the second step is all rounding.
Training overshooting(Draw& draw) {
  Training training{classes(draw, 30, 2), Vector::Zero(2), round_number(draw, 0.4, 0.8), {}};
  training.start = optimum(training);
  Draw::require(std::abs(training.start(0)) > 0.6);
  training.start(0) += std::copysign(1.5, training.start(0));
  while (!training.first_update_rises()) {
    training.start(0) += std::copysign(0.05, training.start(0));
    require_moderate_scores(training.problem.X, training.start);
  }
  return training;
}

// These three say when a run ends, and reject one whose end would depend on rounding.

auto after(int updates) {
  return [=](const Training& training) {
    course::require_still_moving(training.run(updates).history);
    return Stop{updates, course::kNeverSettles};
  };
}

auto settling_after(int updates, int to_spare) {
  return [=](const Training& training) {
    return Stop{updates + to_spare, course::tolerance_that_stops_at(training.run(updates).history, updates)};
  };
}

// Newton's changes fall so fast that a rule on the relative change shows only against a close tolerance.
auto barely_settling_after(int updates, int to_spare) {
  return [=](const Training& training) {
    const std::vector<double> history = training.run(updates).history;
    const double tolerance = 1.2 * course::change_at(history, updates);
    Draw::require(tolerance > 1e-8 && tolerance < course::tolerance_that_stops_at(history, updates));
    return Stop{updates + to_spare, tolerance};
  };
}

auto by_descent(Training (*make)(Draw&), auto ending) {
  return [=](Draw& draw) {
    Training training = make(draw);
    if (!training.alpha) training.alpha = round_number(draw, 0.2, 0.6);
    const auto& [X, y] = training.problem;
    return std::tuple{X, y, training.start, training.lambda, *training.alpha, ending(training)};
  };
}

auto standing_still(Draw& draw) {
  const Training training = from_anywhere(draw);
  const auto& [X, y] = training.problem;
  require_moderate_scores(X, training.start);
  return std::tuple{X, y, training.start, training.lambda, course::kNeverMoves, Stop{3, 0}};
}

auto by_newton(Training (*make)(Draw&), auto ending) {
  return [=](Draw& draw) {
    const Training training = make(draw);
    optimum(training);
    const auto& [X, y] = training.problem;
    return std::tuple{X, y, training.start, training.lambda, ending(training)};
  };
}

void descent_cases(Cases& cases) {
  for (const char* id : {"gradient_descent.weights", "gradient_descent.history"}) {
    cases.check(id, logistic::gradient_descent)
        .add("a few updates", by_descent(from_anywhere, after(5)))
        .add("a single update", by_descent(from_anywhere, after(1)))
        .add("starting from zero", by_descent(from_zero, after(20)))
        .add("starting beyond the optimum", by_descent(from_unpenalized_fit, after(8)));
  }

  cases.check("gradient_descent.stopping", logistic::gradient_descent)
      .add("the cost settles before max_iterations", by_descent(from_anywhere, settling_after(7, 15)))
      .add("the cost settles late", by_descent(from_zero, settling_after(22, 15)))
      .add("the cost settles while the loss rises", by_descent(from_unpenalized_fit, settling_after(9, 15)))
      .add("the first update is already small enough", by_descent(from_anywhere, settling_after(1, 15)))
      .add("max_iterations comes first", by_descent(from_anywhere, after(3)))
      .add("lambda = 0", by_descent(without_penalty, after(6)))
      .add("alpha is too large, so the cost rises", by_descent(with_alpha_too_large, after(3)))
      .add("the change and the tolerance are both 0", standing_still);
}

// Few updates: after many, a wrong Hessian reaches the same optimum, and a wrong gradient ends anywhere.
void newton_cases(Cases& cases) {
  for (const char* id : {"newton.weights", "newton.history"}) {
    cases.check(id, logistic::newton)
        .add("a single update", by_newton(from_anywhere, after(1)))
        .add("two updates", by_newton(from_anywhere, after(2)))
        .add("starting from zero", by_newton(from_zero, after(2)))
        .add("starting beyond the optimum", by_newton(from_unpenalized_fit, after(2)));
  }

  cases.check("newton.stopping", logistic::newton)
      .add("the cost settles before max_iterations", by_newton(from_anywhere, settling_after(3, 3)))
      .add("the change is just under the tolerance", by_newton(from_zero, barely_settling_after(3, 2)))
      .add("the cost settles while the loss rises", by_newton(from_unpenalized_fit, settling_after(2, 3)))
      .add("the first update is already small enough", by_newton(from_anywhere, settling_after(1, 3)))
      .add("max_iterations comes first", by_newton(from_anywhere, after(3)))
      .add("lambda = 0", by_newton(without_penalty, after(2)))
      .add("the first step raises the cost", by_newton(overshooting, after(2)));
}

}  // namespace

void ridgeline::define_cases(Cases& cases) {
  prediction_cases(cases);
  cost_cases(cases);
  descent_cases(cases);
  newton_cases(cases);
}
