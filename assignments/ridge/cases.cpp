#include "cases/cases.hpp"

#include "problems.hpp"
#include "ridge.hpp"

namespace {

using course::round_number;
using ridge::Matrix;
using ridge::Stop;
using ridge::Vector;
using ridgeline::Cases;
using ridgeline::Draw;

struct Problem {
  Matrix X;
  Vector y;
};

Problem with_targets(Draw& draw, const Matrix& X) {
  const Vector truth = course::signed_weights(draw, X.cols(), 1.2, 3);
  return {X, X * truth + 0.5 * draw.normal_vector(X.rows())};
}

Problem linear(Draw& draw, int rows, int cols) {
  return with_targets(draw, course::design_matrix(draw, rows, cols));
}

Problem polynomial(Draw& draw, int rows, int degree) {
  return with_targets(draw, ridge::polynomial_features(draw.uniform_vector(rows, -1.5, 1.5), degree));
}

Problem equal_columns(Draw& draw) {
  Matrix X = course::design_matrix(draw, 14, 5);
  X.col(3) = X.col(2);
  return with_targets(draw, X);
}

auto features(int size, int degree) {
  return [=](Draw& draw) { return std::tuple{draw.uniform_vector(size, -1.6, 1.6), degree}; };
}

auto at_some_weights(int rows, int cols) {
  return [=](Draw& draw) {
    const auto [X, y] = linear(draw, rows, cols);
    return std::tuple{X, y, course::signed_weights(draw, cols, 1.2, 3)};
  };
}

auto with_lambda(auto problem, double low, double high) {
  return [=](Draw& draw) {
    const auto inputs = problem(draw);
    return std::tuple_cat(inputs, std::tuple{round_number(draw, low, high)});
  };
}

auto as_inputs(auto make, auto... sizes) {
  return [=](Draw& draw) {
    const Problem problem = make(draw, sizes...);
    return std::tuple{problem.X, problem.y};
  };
}

auto with_penalties(auto problem) {
  return [=](Draw& draw) {
    const auto [X, y] = problem(draw);
    return std::tuple{X, y, draw.uniform_vector(X.cols(), 1.5, 6)};
  };
}

void closed_form_cases(Cases& cases) {
  cases.check("polynomial_features", ridge::polynomial_features)
      .add("a cubic", features(6, 3))
      .add("degree 0", features(4, 0))
      .add("degree 1", features(5, 1))
      .add("degree 9", features(12, 9))
      .add("a single point", features(1, 4))
      .add("x includes 0", [](Draw& draw) {
        Vector x = draw.uniform_vector(5, -2, 2);
        x(2) = 0;
        return std::tuple{x, 2};
      });

  cases.check("rms_error", ridge::rms_error)
      .add("more rows than columns", at_some_weights(12, 4))
      .add("more columns than rows", at_some_weights(3, 7))
      .add("only an intercept", at_some_weights(9, 1))
      .add("many rows", at_some_weights(150, 5));

  cases.check("least_squares", ridge::least_squares)
      .add("more rows than columns", as_inputs(linear, 15, 4))
      .add("only an intercept", as_inputs(linear, 7, 1))
      .add("polynomial features", as_inputs(polynomial, 25, 4))
      .add("many rows", as_inputs(linear, 120, 8));

  const auto penalized = [](auto check) {
    check.add("more rows than columns", with_lambda(as_inputs(linear, 30, 4), 2.2, 4))
        .add("a small lambda", with_lambda(as_inputs(linear, 25, 6), 0.05, 0.4))
        .add("lambda = 0", with_lambda(as_inputs(linear, 12, 3), 0, 0))
        .add("a straight line", with_lambda(as_inputs(linear, 25, 2), 2.2, 4))
        .add("a large lambda", with_lambda(as_inputs(polynomial, 20, 5), 200, 900))
        .add("more columns than rows", with_lambda(as_inputs(linear, 5, 9), 1.5, 4))
        .add("two equal columns", with_lambda(as_inputs(equal_columns), 0.2, 0.8));
  };
  penalized(cases.check("solve_ridge", ridge::solve_ridge));
  penalized(cases.check("normal_equation", ridge::normal_equation));

  cases.check("solve_weighted", ridge::solve_weighted)
      .add("a different penalty for each weight", with_penalties(as_inputs(linear, 40, 4)))
      .add("many rows", with_penalties(as_inputs(linear, 90, 7)))
      .add("9999 on the last two weights",
           [](Draw& draw) {
             const auto [X, y] = polynomial(draw, 20, 4);
             Vector penalties = Vector::Zero(5);
             penalties.tail(2).setConstant(9999);
             return std::tuple{X, y, penalties};
           })
      .add("more columns than rows", with_penalties(as_inputs(linear, 4, 7)))
      .add("two equal columns", with_penalties(as_inputs(equal_columns)));
}

// The inputs of gradient_descent.
struct Descent {
  Problem problem;
  Vector start;
  double lambda;
  double alpha;

  std::vector<double> history(int updates) const {
    return ridge::gradient_descent(problem.X, problem.y, start, lambda, alpha, {updates, 0}).history;
  }
  auto until(const Stop& stop) const { return std::tuple{problem.X, problem.y, start, lambda, alpha, stop}; }
};

Descent from_anywhere(Draw& draw) {
  return {linear(draw, 14, 4), course::signed_weights(draw, 4, 1.2, 3), round_number(draw, 2.2, 5),
          round_number(draw, 0.05, 0.2)};
}

Descent from_zero(Draw& draw) {
  return {linear(draw, 25, 6), Vector::Zero(6), round_number(draw, 2.2, 5), round_number(draw, 0.05, 0.2)};
}

// From the unpenalized fit the loss can only rise, while the penalized cost falls.
Descent from_least_squares(Draw& draw) {
  const Problem problem = linear(draw, 18, 5);
  return {problem, ridge::least_squares(problem.X, problem.y), round_number(draw, 6, 12),
          round_number(draw, 0.05, 0.2)};
}

Descent without_penalty(Draw& draw) {
  Descent descent = from_anywhere(draw);
  descent.lambda = 0;
  return descent;
}

Descent overshooting(Draw& draw) {
  Descent descent = from_anywhere(draw);
  descent.alpha = round_number(draw, 2.2, 2.8);
  Draw::require(descent.history(1)[1] > 1.1 * descent.history(1)[0]);
  return descent;
}

auto for_updates(Descent (*make)(Draw&), int updates) {
  return [=](Draw& draw) {
    const Descent descent = make(draw);
    course::require_still_moving(descent.history(updates + 1));
    return descent.until({updates, course::kNeverSettles});
  };
}

auto settling_after(Descent (*make)(Draw&), int updates) {
  return [=](Draw& draw) {
    const Descent descent = make(draw);
    return descent.until({updates + 25, course::tolerance_that_stops_at(descent.history(updates), updates)});
  };
}

auto standing_still(Draw& draw) {
  Descent descent = from_anywhere(draw);
  descent.alpha = course::kNeverMoves;
  return descent.until({3, 0});
}

void descent_cases(Cases& cases) {
  const auto at_a_point = [](auto check) {
    check.add("more rows than columns", with_lambda(at_some_weights(12, 4), 2.2, 5))
        .add("more columns than rows", with_lambda(at_some_weights(5, 8), 0.2, 0.8))
        .add("lambda = 0", with_lambda(at_some_weights(9, 3), 0, 0))
        .add("a straight line", with_lambda(at_some_weights(7, 2), 2.2, 5))
        .add("a large lambda", with_lambda(at_some_weights(60, 6), 200, 900));
  };
  at_a_point(cases.check("penalized_cost", ridge::penalized_cost));
  at_a_point(cases.check("penalized_gradient", ridge::penalized_gradient));

  for (const char* id : {"gradient_descent.weights", "gradient_descent.history"}) {
    cases.check(id, ridge::gradient_descent)
        .add("a few updates", for_updates(from_anywhere, 5))
        .add("a single update", for_updates(from_anywhere, 1))
        .add("starting from zero", for_updates(from_zero, 40))
        .add("starting beyond the optimum", for_updates(from_least_squares, 12));
  }

  cases.check("gradient_descent.stopping", ridge::gradient_descent)
      .add("the cost settles before max_iterations", settling_after(from_anywhere, 9))
      .add("the cost settles late", settling_after(from_zero, 45))
      .add("the cost settles while the loss rises", settling_after(from_least_squares, 14))
      .add("the first update is already small enough", settling_after(from_anywhere, 1))
      .add("max_iterations comes first", for_updates(from_anywhere, 3))
      .add("lambda = 0", for_updates(without_penalty, 8))
      .add("alpha is too large, so the cost rises", for_updates(overshooting, 6))
      .add("the change and the tolerance are both 0", standing_still);
}

}  // namespace

void ridgeline::define_cases(Cases& cases) {
  closed_form_cases(cases);
  descent_cases(cases);
}
