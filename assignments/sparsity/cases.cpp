#include "cases/cases.hpp"

#include "problems.hpp"
#include "regressions.hpp"
#include "sparsity.hpp"

namespace {

using namespace regressions;
using ridgeline::Cases;

auto with_lambda(Maker make, int cols, Band share, double q = 1, double l2 = 0) {
  return [=](Draw& draw) {
    const Problem p = make(draw, cols);
    return std::tuple{p.X, p.y, clear_lambda(draw, p, share, q, l2)};
  };
}

auto moving(double sign, auto make, double l2 = 0) {
  return [=](Draw& draw) {
    const auto [X, y, lambda] = make(draw);
    const Vector first_move = sparsity::sweep(X, y, Vector::Zero(X.cols()), {lambda, 1, l2});
    return std::tuple{facing(sign, X, first_move), y, lambda};
  };
}

auto followed_by(auto make, double last) {
  return [=](Draw& draw) { return std::tuple_cat(make(draw), std::tuple{last}); };
}

Vector some_weights(Draw& draw) {
  Vector w = draw.uniform_vector(7, 1.2, 3);
  w(1) = w(4) = 0;
  w(2) *= -1;
  w(5) *= -0.3;
  return w;
}

void formula_cases(Cases& cases) {
  auto penalty = cases.check("penalty", sparsity::penalty);
  const auto weights = [](Draw& draw) { return std::tuple{some_weights(draw)}; };
  penalty.add("q = 1", followed_by(weights, 1))
      .add("q = 2", followed_by(weights, 2))
      .add("q = 0", followed_by(weights, 0))
      .add("q = 0.5", followed_by(weights, 0.5))
      .add("q = 3", followed_by(weights, 3))
      .add("every weight is zero",
           [](Draw& draw) { return std::tuple{Vector(Vector::Zero(draw.integer(2, 5))), 0.0}; })
      .add("a tiny weight is not zero", [](Draw& draw) {
        Vector w = some_weights(draw);
        w(3) = draw.uniform(2e-10, 8e-10);
        return std::tuple{w, 0.0};
      });

  // The weights of the fractional case are not negative, so that a lost absolute value stays finite and
  // carries.
  const auto at_a_point = [](int rows, double q, Band lambda) {
    return [=](Draw& draw) {
      const Vector w = q == std::floor(q) ? some_weights(draw) : some_weights(draw).cwiseAbs();
      return std::tuple{draw.normal_matrix(rows, w.size()), draw.uniform_vector(rows, -2, 5), w,
                        round_number(draw, lambda.low, lambda.high), q};
    };
  };
  cases.check("objective", sparsity::objective)
      .add("q = 1", at_a_point(12, 1, {2.2, 5}))
      .add("q = 0", at_a_point(9, 0, {2.2, 5}))
      .add("q = 2", at_a_point(15, 2, {0.2, 0.8}))
      .add("q = 1.5", at_a_point(10, 1.5, {20, 50}))
      .add("lambda = 0", at_a_point(8, 1, {0, 0}));

  const auto in_thresholds = [](Band z) {
    return [=](Draw& draw) {
      const double t = round_number(draw, 1.3, 1.9);
      return std::tuple{t * draw.uniform(z.low, z.high), t};
    };
  };
  cases.check("soft_threshold", sparsity::soft_threshold)
      .add("z is above t", in_thresholds({2.3, 4}))
      .add("z is below -t", in_thresholds({-1.9, -1.2}))
      .add("z is small and positive", in_thresholds({0.6, 0.9}))
      .add("z is small and negative", in_thresholds({-0.9, -0.6}))
      .add("z = 0", in_thresholds({0, 0}))
      .add("t = 0", [](Draw& draw) { return std::tuple{draw.uniform(-3, -1), 0.0}; });
}

// For q ≤ 1, z is in units of the least |z| whose minimiser is not zero.
auto shrinking(double q, Band z, Band t = {2.6, 3.6}) {
  return [=](Draw& draw) {
    const double price = round_number(draw, t.low, t.high);
    double unit = 1;
    if (q <= 1 && price > 0) {
      const double jump = std::pow(price * (1 - q), 1 / (2 - q));
      unit = jump + price * q * std::pow(jump, q - 1) / 2;
    }
    return std::tuple{unit * draw.uniform(z.low, z.high), price, q};
  };
}

void shrink_cases(Cases& cases) {
  cases.check("lq_shrink.closed_form", sparsity::lq_shrink)
      .add("q = 1, z is large", shrinking(1, {2.3, 4}))
      .add("q = 1, z is negative", shrinking(1, {-1.8, -1.2}))
      .add("q = 1, z is small", shrinking(1, {0.6, 0.9}))
      .add("q = 2", shrinking(2, {-5, -2}))
      .add("q = 0, z is just worth keeping", shrinking(0, {1.05, 1.15}))
      .add("q = 0, z is negative", shrinking(0, {-1.58, -1.48}))
      .add("q = 0, z is not quite worth keeping", shrinking(0, {0.88, 0.95}))
      .add("q = 0, t is small", shrinking(0, {0.45, 0.6}, {0.2, 0.4}))
      .add("q = 0, z is small", shrinking(0, {0.2, 0.4}));
  cases.check("lq_shrink.convex", sparsity::lq_shrink)
      .add("q = 1.5", shrinking(1.5, {3, 6}))
      .add("q = 3, z is negative", shrinking(3, {-5, -2}))
      .add("q = 1.3, z is small", shrinking(1.3, {0.8, 1.2}))
      .add("t = 0", shrinking(1.5, {2, 5}, {0, 0}));
  cases.check("lq_shrink.nonconvex", sparsity::lq_shrink)
      .add("z is large", shrinking(0.5, {2, 4}))
      .add("z is negative", shrinking(0.7, {-3, -1.8}))
      .add("the second dip is just lower than zero's", shrinking(0.5, {1.04, 1.12}))
      .add("the second dip is just higher than zero's", shrinking(0.5, {0.88, 0.96}))
      .add("q = 0.2, t is large", shrinking(0.2, {1.04, 1.12}, {300, 500}))
      .add("q = 0.8, t is small", shrinking(0.8, {1.04, 1.08}, {0.1, 0.2}))
      .add("there is no second dip", shrinking(0.3, {-0.3, -0.15}))
      .add("z = 0", shrinking(0.5, {0, 0}));
}

auto path_at(Maker make, int cols, const std::vector<Band>& shares) {
  return [=](Draw& draw) {
    const Problem p = make(draw, cols);
    Vector lambdas(shares.size());
    for (int k = 0; k < lambdas.size(); ++k) lambdas(k) = clear_lambda(draw, p, shares[k]);
    return std::tuple{p.X, p.y, lambdas};
  };
}

// The label is drawn from the model, and the fit is kept modest, so that the classes overlap.
auto classes(double sign, int rows, int cols, Band share) {
  return [=](Draw& draw) {
    Matrix X = draw.normal_matrix(rows, cols);
    for (int j = 0; j < cols; ++j) X.col(j) *= draw.uniform(1.1, 1.6);
    Vector y(rows);
    for (int i = 0; i < rows; ++i) y(i) = 0.5 * X(i, 1) - 0.6 * X(i, 0) + 1.6 * draw.normal() > 0 ? 1 : 0;
    const Vector pull = X.transpose() * (y.array() - 0.5).matrix();
    const Vector newton = 4 * (X.transpose() * X).ldlt().solve(pull);
    Draw::require(pull(0) < -5 && pull(1) > 3 && (X * newton).squaredNorm() < rows);
    const auto solve = [&](double lambda) { return sparsity::logistic_lasso(X, y, lambda); };
    return std::tuple{facing(sign, X, pull), y, clear_lambda(draw, pull.cwiseAbs().maxCoeff(), share, solve)};
  };
}

// Even 2m times a λ in this band leaves some weights, so an averaged loss has a result of its own.
constexpr Band kSmall{0.012, 0.02};
constexpr Band kMiddle{0.2, 0.4};
constexpr Band kReturning{0.03, 0.15};
constexpr Band kBeyond{1.15, 1.6};

void lasso_cases(Cases& cases) {
  for (const char* id : {"lasso.weights", "lasso.history"}) {
    cases.check(id, sparsity::lasso)
        .add("some weights are zero", moving(1, with_lambda(short_columns, 6, kMiddle)))
        .add("a small lambda", moving(-1, with_lambda(short_columns, 4, kSmall)))
        .add("long columns", with_lambda(long_columns, 3, kMiddle))
        .add("a weight leaves and returns", [](Draw& draw) { return with_a_return(draw, kReturning, 1); })
        .add("every weight is zero", with_lambda(short_columns, 3, kBeyond));
  }

  const auto strongest = [](int cols, int column, double sign) {
    return [=](Draw& draw) {
      const Matrix X = course::design_matrix(draw, 2 * cols + 8, cols + 1).rightCols(cols);
      const Vector y = 3 * sign * X.col(column) + draw.uniform_vector(X.rows(), -1, 2);
      return std::tuple{X, y};
    };
  };
  cases.check("lambda_max", sparsity::lambda_max)
      .add("the last column enters first", strongest(4, 3, 1))
      .add("the first weight to enter is negative", strongest(6, 2, -1))
      .add("column 0 enters first", strongest(3, 0, 1));

  cases.check("lasso_path", sparsity::lasso_path)
      .add("unsorted lambdas", path_at(short_columns, 5, {kMiddle, kBeyond, kSmall, {0.55, 0.8}}))
      .add("long columns", path_at(long_columns, 3, {{0.05, 0.15}, {0.3, 0.45}}))
      .add("a single lambda, where a weight leaves and returns", [](Draw& draw) {
        const auto [X, y, lambda] = with_a_return(draw, kReturning, 1);
        return std::tuple{X, y, Vector(Vector::Constant(1, lambda))};
      });

  const auto net = [](double sign, Maker make, int cols, Band share, Band l2_band) {
    return [=](Draw& draw) {
      const double l2 = round_number(draw, l2_band.low, l2_band.high);
      return followed_by(moving(sign, with_lambda(make, cols, share, 1, l2), l2), l2)(draw);
    };
  };
  cases.check("elastic_net", sparsity::elastic_net)
      .add("some weights are zero", net(1, short_columns, 6, kMiddle, {0.3, 0.7}))
      .add("a small l1 and a large l2", net(-1, short_columns, 4, kSmall, {2.3, 4}))
      .add("long columns, and l1 = 0", net(1, long_columns, 3, {0, 0}, {0.3, 0.7}))
      .add("l2 = 0", net(-1, short_columns, 3, kMiddle, {0, 0}))
      .add("a weight leaves and returns",
           followed_by([](Draw& draw) { return with_a_return(draw, kReturning, 1, 0.05); }, 0.05));

  cases.check("logistic_lasso", sparsity::logistic_lasso)
      .add("some weights are zero", classes(1, 30, 5, {0.25, 0.4}))
      .add("a small lambda", classes(-1, 24, 3, {0.008, 0.016}))
      .add("every weight is zero", classes(-1, 20, 2, kBeyond));
}

// For q < 1, descent ends elsewhere if it starts from zero, or else if it visits the weights in reverse.
auto with_two_minima(bool from_zero) {
  return [=](Draw& draw) {
    const Problem p = short_columns(draw, 4);
    const double scale = sparsity::lambda_max(p.X, p.y);
    const double share = draw.uniform(0.5, 1.2);
    const Price price{share * scale, 0.5};
    const Vector w = sparsity::bridge(p.X, p.y, price.lambda, price.q);
    Draw::require(same_signs(w, descend(p, zeros(p), price)) != from_zero);
    const Vector reversed = sparsity::bridge(p.X.rowwise().reverse(), p.y, price.lambda, price.q).reverse();
    Draw::require(same_signs(w, reversed) == from_zero);
    return std::tuple{p.X, p.y, clear_lambda(draw, p, {share, share}, price.q), price.q};
  };
}

// Column 0 is nearly the sum of two others, whose sum is the truth. λ is a share of what the pair gains over
// it. Below 1 the pair wins, but adding columns stops at the decoy. Above 1 the decoy wins, but dropping
// loses it.
auto with_a_decoy(Band share) {
  return [=](Draw& draw) {
    Matrix X = draw.normal_matrix(20, 5);
    X.col(0) = X.col(2) + X.col(4) + 0.5 * draw.normal_vector(20);
    const Vector y = -1.7 * (X.col(2) + X.col(4)) + 0.15 * draw.normal_vector(20);
    const double gain = y.squaredNorm() - std::pow(X.col(0).dot(y), 2) / X.col(0).squaredNorm();
    const auto solve = [&](double lambda) { return sparsity::best_subset(X, y, lambda); };
    const double lambda = clear_lambda(draw, gain, share, solve);
    Draw::require((solve(lambda)(0) != 0) == (share.low > 1));
    return std::tuple{X, y, lambda};
  };
}

// `share` is of ‖y‖².
auto subsets(int cols, Band share) {
  return [=](Draw& draw) {
    const Problem p = short_columns(draw, cols);
    const auto solve = [&](double lambda) { return sparsity::best_subset(p.X, p.y, lambda); };
    return std::tuple{p.X, p.y, clear_lambda(draw, p.y.squaredNorm(), share, solve)};
  };
}

// The budget that the penalized fit spends at this share of lambda_max, times `slack`.
auto budgeted(Maker make, int cols, Band share, double q, double slack = 1) {
  return [=](Draw& draw) {
    const auto [X, y, lambda] = with_lambda(make, cols, share, q)(draw);
    const double budget = slack * sparsity::penalty(sparsity::bridge(X, y, lambda, q), q);
    return std::tuple{X, y, round_number(draw, budget, budget), q};
  };
}

void lq_cases(Cases& cases) {
  const auto bridge = [](Maker make, int cols, Band share, double q) {
    return followed_by(with_lambda(make, cols, share, q), q);
  };
  cases.check("bridge.l1", sparsity::bridge)
      .add("some weights are zero", bridge(short_columns, 5, kMiddle, 1))
      .add("a small lambda", bridge(short_columns, 3, kSmall, 1));
  cases.check("bridge.convex", sparsity::bridge)
      .add("q = 1.5", bridge(short_columns, 4, {0.08, 0.15}, 1.5))
      .add("q = 2", bridge(short_columns, 3, kSmall, 2))
      .add("q = 3, long columns", bridge(long_columns, 3, kSmall, 3));
  cases.check("bridge.nonconvex", sparsity::bridge)
      .add("the start matters", with_two_minima(true))
      .add("the order matters", with_two_minima(false))
      .add("a weight leaves and returns",
           followed_by([](Draw& draw) { return with_a_return(draw, kMiddle, 0.7); }, 0.7))
      .add("long columns", bridge(long_columns, 3, {0.04, 0.08}, 0.3));

  cases.check("best_subset", sparsity::best_subset)
      .add("some columns are worth their price", subsets(6, {0.03, 0.1}))
      .add("adding one column at a time fails", with_a_decoy({0.55, 0.75}))
      .add("dropping one column at a time fails", with_a_decoy({1.25, 1.6}))
      .add("no column is worth its price", subsets(3, {1.1, 1.5}))
      .add("every column is worth its price", [](Draw& draw) {
        const Matrix X = short_columns(draw, 3).X;
        const Vector y = X * course::signed_weights(draw, 3, 4, 9) + 0.3 * draw.normal_vector(X.rows());
        return std::tuple{X, y, round_number(draw, 0.1, 0.3)};
      });

  cases.check("constrained.l1", sparsity::constrained)
      .add("the budget binds", budgeted(short_columns, 3, {0.08, 0.2}, 1))
      .add("a tight budget", budgeted(large_targets, 3, {0.65, 0.8}, 1))
      .add("a slack budget", budgeted(short_columns, 4, {0, 0}, 1, 1.5));
  cases.check("constrained.l2", sparsity::constrained)
      .add("the budget binds", budgeted(short_columns, 4, kSmall, 2))
      .add("a tight budget", budgeted(large_targets, 3, {0.65, 0.8}, 2))
      .add("a slack budget", budgeted(short_columns, 4, {0, 0}, 2, 1.5));
}

}  // namespace

void ridgeline::define_cases(Cases& cases) {
  formula_cases(cases);
  shrink_cases(cases);
  lasso_cases(cases);
  lq_cases(cases);
}
