#include "cases/cases.hpp"

#include "overfitting.hpp"
#include "problems.hpp"
#include "ridge.hpp"
#include "samples.hpp"
#include "verdict_cases.hpp"

namespace {

using overfitting::Data;
using overfitting::Matrix;
using overfitting::Vector;
using ridgeline::Cases;
using ridgeline::Draw;
using samples::some_wave;
using samples::Wave;

constexpr double kNoise = 0.2;

Data some_data(Draw& draw, int rows) {
  const Wave truth = some_wave(draw, 2, 4.5);
  return samples::sample(draw, truth, rows, kNoise);
}

// A training set and a validation set, from one curve.
std::tuple<Data, Data> two_sets(Draw& draw, int train_rows, int validation_rows) {
  const Wave truth = some_wave(draw, 2, 4.5);
  return {samples::sample(draw, truth, train_rows, kNoise),
          samples::sample(draw, truth, validation_rows, kNoise)};
}

// Within a third of `size`, and to two digits, so that a message can show it in full.
double about(Draw& draw, double size) {
  if (size == 0) return 0;
  const double unit = std::pow(10, std::floor(std::log10(size)) - 1);
  return unit * std::round(draw.uniform(0.7, 1.3) * size / unit);
}

Vector about(Draw& draw, const std::vector<double>& sizes) {
  Vector values(sizes.size());
  for (int k = 0; k < values.size(); ++k) values(k) = about(draw, sizes[k]);
  return values;
}

auto one_fit(int rows, int degree, double lambda) {
  return [=](Draw& draw) { return std::tuple{some_data(draw, rows), degree, about(draw, lambda)}; };
}

auto norms(int rows, int degree, const std::vector<double>& lambdas) {
  return [=](Draw& draw) { return std::tuple{some_data(draw, rows), degree, about(draw, lambdas)}; };
}

auto by_degree(int train_rows, int validation_rows, int max_degree) {
  return [=](Draw& draw) {
    return std::tuple_cat(two_sets(draw, train_rows, validation_rows), std::tuple{max_degree});
  };
}

auto by_lambda(int train_rows, int validation_rows, int degree, const std::vector<double>& lambdas) {
  return [=](Draw& draw) {
    const auto [train, validation] = two_sets(draw, train_rows, validation_rows);
    return std::tuple{train, validation, degree, about(draw, lambdas)};
  };
}

// The validation set is the larger, so that cutting it to n rows gives a wrong number and not a crash.
auto by_size(int rows, int degree, double lambda, const std::vector<int>& sizes) {
  return [=](Draw& draw) {
    const auto [train, validation] = two_sets(draw, rows, rows + 7);
    return std::tuple{train, validation, degree, about(draw, lambda), sizes};
  };
}

// The predictions of models that are each fitted to a fresh sample of one curve.
auto refits(int models, int points, int degree, double lambda) {
  return [=](Draw& draw) {
    const Wave truth = some_wave(draw, 3, 4.5);
    const Vector x = samples::spread(draw, points);
    Matrix predictions(models, points);
    const Matrix powers = ridge::polynomial_features(x, degree);
    for (int r = 0; r < models; ++r) {
      const Vector theta = overfitting::fit_polynomial(samples::sample(draw, truth, 25, 0.4), degree, lambda);
      predictions.row(r) = powers * theta;
    }
    return std::tuple{predictions, truth(x)};
  };
}

void curve_cases(Cases& cases) {
  cases.check("fit_polynomial", overfitting::fit_polynomial)
      .add("a cubic with a small lambda", one_fit(30, 3, 0.04))
      .add("a straight line", one_fit(12, 1, 0.4))
      .add("lambda = 0", one_fit(28, 5, 0))
      .add("degree 0", one_fit(9, 0, 3))
      .add("a penalized fit of degree 9", one_fit(32, 9, 0.02))
      .add("a large lambda", one_fit(40, 4, 60));

  cases.check("weight_norms", overfitting::weight_norms)
      .add("rising lambdas", norms(30, 9, {0.003, 0.03, 0.3, 3, 30}))
      .add("lambdas in no order", norms(25, 5, {0.5, 0, 20, 0.02}))
      .add("a single lambda", norms(20, 3, {2.5}))
      .add("a straight line", norms(12, 1, {0.3, 4}));

  cases.check("degree_curve", overfitting::degree_curve)
      .add("up to degree 4", by_degree(20, 13, 4))
      .add("up to degree 9", by_degree(32, 45, 9))
      .add("up to degree 1", by_degree(9, 14, 1))
      .add("only degree 0", by_degree(11, 6, 0));

  cases.check("lambda_curve", overfitting::lambda_curve)
      .add("rising lambdas", by_lambda(28, 17, 9, {0.003, 0.03, 0.3, 3, 30}))
      .add("lambdas in no order", by_lambda(25, 40, 5, {0.5, 0, 20, 0.02}))
      .add("a single lambda", by_lambda(16, 9, 3, {2.5}));

  cases.check("learning_curve", overfitting::learning_curve)
      .add("up to the whole training set", by_size(30, 3, 0.3, {8, 13, 20, 30}))
      .add("sizes in no order", by_size(45, 6, 0.03, {32, 20, 41}))
      .add("lambda = 0", by_size(24, 2, 0, {9, 15, 22}))
      .add("a single size", by_size(20, 1, 3, {7}));

  for (const char* id : {"bias_variance.bias", "bias_variance.variance"}) {
    cases.check(id, overfitting::bias_variance)
        .add("more models than points", refits(12, 5, 3, 0.5))
        .add("more points than models", refits(4, 11, 7, 0.01))
        .add("two stiff models", refits(2, 6, 1, 2))
        .add("a single point", refits(7, 1, 2, 1.5));
  }
}

// Columns of different means and scales, and other rows that are not distributed like the training rows.
std::tuple<Matrix, Matrix> two_tables(Draw& draw, int train_rows, int other_rows, int cols) {
  Matrix train = draw.normal_matrix(train_rows, cols);
  Matrix other = draw.normal_matrix(other_rows, cols);
  for (int j = 0; j < cols; ++j) {
    const double scale = draw.log_uniform(0.1, 20);
    const double mean = scale * course::signed_weights(draw, 1, 1, 3)(0);
    for (double& entry : train.col(j)) entry = mean + scale * entry;
    for (double& entry : other.col(j)) entry = 1.3 * (mean + scale * entry);
  }
  return {train, other};
}

// Where a column is constant the rows are a power of two, so its mean is exact however it is summed.
void standardize_cases(Cases& cases) {
  cases.check("standardize", overfitting::standardize)
      .add("fewer rows than train", [](Draw& draw) { return two_tables(draw, 14, 5, 3); })
      .add("more rows than train", [](Draw& draw) { return two_tables(draw, 6, 11, 4); })
      .add("a single row", [](Draw& draw) { return two_tables(draw, 9, 1, 2); })
      .add("train itself",
           [](Draw& draw) {
             const Matrix train = std::get<0>(two_tables(draw, 10, 1, 3));
             return std::tuple{train, train};
           })
      .add("an intercept column",
           [](Draw& draw) {
             auto [train, other] = two_tables(draw, 16, 7, 4);
             train.col(0).setOnes();
             other.col(0).setOnes();
             return std::tuple{train, other};
           })
      .add("a column that is constant only in train", [](Draw& draw) {
        auto [train, other] = two_tables(draw, 8, 5, 4);
        train.col(2).setConstant(draw.integer(2, 7));
        return std::tuple{train, other};
      });
}

auto folded(int rows, int degree, double lambda, int folds) {
  return [=](Draw& draw) { return std::tuple{some_data(draw, rows), degree, about(draw, lambda), folds}; };
}

enum class Place : std::uint8_t { Rising, Anywhere, First, Last };

// Five candidates around the usual best λ, with a clear winner. The folds are of one size, so that every way
// of pooling them or of cutting them into blocks picks alike.
auto candidates(int rows, int degree, int folds, Place place, double scale = 1) {
  return [=](Draw& draw) {
    const Wave truth = some_wave(draw, 1.5, 3);
    Data data = samples::sample(draw, truth, rows, 0.5);
    data.y *= scale;
    Vector lambdas = about(draw, {0.004, 0.02, 0.08, 0.3, 1.5});
    if (place != Place::Rising) lambdas = samples::shuffled(draw, lambdas);
    Vector errors = lambdas;
    for (double& entry : errors) entry = overfitting::cross_validate(data, degree, entry, folds);
    const auto best = std::ranges::min_element(errors) - errors.begin();
    Draw::require(std::ranges::count_if(errors, [&](double e) { return e < 1.001 * errors(best); }) == 1);
    if (place == Place::First) std::swap(lambdas(best), lambdas(0));
    if (place == Place::Last) std::swap(lambdas(best), lambdas(lambdas.size() - 1));
    return std::tuple{data, degree, lambdas, folds};
  };
}

// At the training points, every way of interpolating gives the same answer, by which it can be named.
auto unknown_curve(double slowest, double fastest, bool at_training_points = false) {
  return [=](Draw& draw) {
    const Wave truth = some_wave(draw, slowest, fastest);
    const Data train = samples::observe(draw, truth, Vector::LinSpaced(25, -1, 1), kNoise);
    const Vector x = at_training_points ? train.x : samples::spread(draw, 20);
    return ridgeline::WithTruth{std::tuple{train, x}, truth(x)};
  };
}

void selection_cases(Cases& cases) {
  cases.check("cross_validate", overfitting::cross_validate)
      .add("folds of equal size", folded(30, 3, 0.3, 5))
      .add("folds of unequal size", folded(27, 4, 0.04, 4))
      .add("two folds", folded(21, 2, 3, 2))
      .add("lambda = 0", folded(32, 3, 0, 3))
      .add("degree 9", folded(40, 9, 0.02, 7))
      .add("a fold for each row", folded(10, 1, 0.5, 10));

  cases.check("select_lambda", overfitting::select_lambda)
      .repeat(4, "five rising lambdas", candidates(27, 7, 3, Place::Rising))
      .repeat(4, "five lambdas in no order", candidates(24, 6, 4, Place::Anywhere))
      .repeat(2, "six folds", candidates(18, 5, 6, Place::Anywhere))
      .repeat(2, "large values of y", candidates(27, 8, 3, Place::Anywhere, 40))
      .add("the best lambda comes first", candidates(24, 5, 2, Place::First))
      .add("the best lambda comes last", candidates(24, 5, 3, Place::Last));

  // Fewer problems would make the mean ratio too unsteady to grade by.
  cases.check("fit_and_predict", overfitting::fit_and_predict)
      .repeat(30, "a gentle curve", unknown_curve(1.5, 3))
      .repeat(67, "a wiggly curve", unknown_curve(3.5, 4.6))
      .repeat(3, "predictions at the training points", unknown_curve(3.5, 4.6, true));
}

}  // namespace

void ridgeline::define_cases(Cases& cases) {
  curve_cases(cases);
  standardize_cases(cases);
  selection_cases(cases);
  verdicts::diagnose_cases(cases);
  verdicts::history_cases(cases);

  const auto no_arguments = [](Draw& /*draw*/) { return std::tuple{}; };
  cases.check("huge_lambda_effect", overfitting::huge_lambda_effect).add("the question", no_arguments);
  cases.check("what_to_monitor", overfitting::what_to_monitor).add("the question", no_arguments);
}
