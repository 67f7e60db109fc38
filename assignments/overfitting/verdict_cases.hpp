// The cases of diagnose and read_history. A verdict says little by itself, so each kind of case is there to
// split some wrong rules from the right one and from each other.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <tuple>
#include <utility>
#include <vector>

#include "cases/cases.hpp"
#include "overfitting.hpp"
#include "ridge.hpp"
#include "samples.hpp"

namespace verdicts {

using overfitting::Data;
using overfitting::Vector;
using ridgeline::Cases;
using ridgeline::Draw;

template <class Inputs>
using Kinds = std::vector<std::pair<const char*, std::function<Inputs(Draw&)>>>;

// Each kind has its own verdict, so the random ones keep the public order of verdicts from being the hidden
// one.
template <class Inputs>
void add_all(auto check, const Kinds<Inputs>& kinds) {
  for (const auto& [label, make] : kinds) check.add(label, make);
  check.repeat(10, "one of the other kinds, at random", [kinds](Draw& draw) {
    return kinds[draw.integer(0, static_cast<int>(kinds.size()) - 1)].second(draw);
  });
}

struct Range {
  double low;
  double high;

  bool holds(double value) const { return low <= value && value <= high; }
  double any(Draw& draw) const { return low == high ? low : draw.uniform(low, high); }
};

// Errors, in units of the noise. With nothing between these ranges, all thresholds that are somewhat too low
// give the same verdicts, and so do all that are somewhat too high.
inline constexpr Range kVeryLow{0.4, 0.65};
inline constexpr Range kLow{0.7, 0.98};
inline constexpr Range kBarelyLow{1.26, 1.37};
inline constexpr Range kBarelyHigh{2.03, 2.24};
inline constexpr Range kHigh{6, 1e4};

// A straight line with a ripple that no polynomial here can follow, and a fit to it. The sizes are in units
// of the noise.
struct Situation {
  Range train_error;
  Range validation_error;
  int degree = 2;
  int rows = 30;
  Range ripple{0, 0};
  Range reach{1, 1};  // of the training points; the validation points cover all of [−1, 1]
  double slope = 4;
  double outlier = 0;  // added to one training point
  double lambda = 0;
};

inline double error_on(const Data& data, const Vector& weights) {
  const Eigen::MatrixXd powers = ridge::polynomial_features(data.x, static_cast<int>(weights.size()) - 1);
  return ridge::rms_error(powers, data.y, weights);
}

// A squared error, or a squared noise, must miss the gap too: what it leads to is then the same for any
// threshold.
inline bool is_decisive(const Range& range, double error, double noise) {
  constexpr Range kGap{1.35, 2.05};
  return range.holds(error / noise) && !kGap.holds(error * error / noise) &&
         !kGap.holds(error / (noise * noise));
}

// Hitting both ranges at once is rare, so a training set that hits its own is given several validation sets.
inline auto situation(const Situation& wanted, double noise) {
  return [=](Draw& draw) {
    while (true) {
      const samples::Wave truth{noise * draw.uniform(-2, 2), noise * wanted.slope * draw.sign(),
                                noise * wanted.ripple.any(draw), 23, draw.uniform(0, 6)};
      const Vector x = samples::spread(draw, wanted.rows, wanted.reach.any(draw));
      Data train = samples::observe(draw, truth, x, noise);
      train.y(wanted.rows / 2) += noise * wanted.outlier;
      const Vector theta = overfitting::fit_polynomial(train, wanted.degree, wanted.lambda);
      if (!is_decisive(wanted.train_error, error_on(train, theta), noise)) continue;
      for (int attempt = 0; attempt < 10; ++attempt) {
        const Data validation = samples::observe(draw, truth, samples::spread(draw, 14), noise);
        if (!is_decisive(wanted.validation_error, error_on(validation, theta), noise)) continue;
        return std::tuple{train, validation, wanted.degree, wanted.lambda, noise};
      }
    }
  };
}

// Each comes with a small noise and a large one, so that a squared error is far too small or far too large.
inline void diagnose_cases(Cases& cases) {
  Kinds<std::tuple<Data, Data, int, double, double>> kinds;
  const auto add = [&](const char* label, const Situation& wanted) {
    for (const double noise : {0.004, 15.0}) kinds.emplace_back(label, situation(wanted, noise));
  };
  add("both errors near the noise", {.train_error = kLow, .validation_error = kLow});
  add("a training error a little above the noise",
      {.train_error = kBarelyLow, .validation_error = {0, 1.37}, .rows = 40, .outlier = 6});
  add("a validation error a little above the noise",
      {.train_error = kLow, .validation_error = kBarelyLow, .degree = 6, .rows = 20});
  add("a training error far below the noise",
      {.train_error = kVeryLow, .validation_error = {1.32, 1.37}, .degree = 9, .rows = 25});
  add("wild swings beyond the training points",
      {.train_error = kLow, .validation_error = kHigh, .degree = 8, .rows = 25, .reach = {0.7, 0.8}});
  add("a validation error just over the line",
      {.train_error = kLow, .validation_error = kBarelyHigh, .degree = 5, .rows = 20, .reach = {0.75, 0.85}});
  add("a small gap between the errors", {.train_error = kBarelyLow,
                                         .validation_error = kBarelyHigh,
                                         .degree = 4,
                                         .rows = 25,
                                         .ripple = {1.3, 1.6},
                                         .reach = {0.7, 0.85}});
  add("a model that is too stiff", {.train_error = kHigh, .validation_error = kHigh, .ripple = {10, 14}});
  add("both errors just over the line",
      {.train_error = kBarelyHigh, .validation_error = kBarelyHigh, .degree = 1, .ripple = {2.6, 2.9}});
  add("both errors high, and far apart", {.train_error = kHigh,
                                          .validation_error = {60, 1e4},
                                          .degree = 6,
                                          .ripple = {12, 14},
                                          .reach = {0.6, 0.7}});
  add("an outlier among the training points",
      {.train_error = kBarelyHigh, .validation_error = kLow, .degree = 1, .rows = 60, .outlier = 15});
  add("a strong penalty", {.train_error = kHigh, .validation_error = kHigh, .slope = 20, .lambda = 5000});
  // λ‖θ‖² dwarfs the squared residuals, while λ is too small to bend the fit.
  add("a steep curve and a tiny lambda",
      {.train_error = kLow, .validation_error = kLow, .degree = 1, .slope = 2e5, .lambda = 2e-6});
  add_all(cases.check("diagnose", overfitting::diagnose), kinds);
}

using History = std::vector<double>;

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

// A cost that falls towards `floor` by ever smaller steps, the last of which is `last_step` times the
// tolerance.
struct Fall {
  double last_step;
  double tolerance = 1e-3;
  double floor = 2;
};

// `alter` then changes the history, given the tolerance.
inline auto run(const Fall& fall, void (*alter)(History&, double) = nullptr) {
  return [=](Draw& draw) {
    History history(draw.integer(9, 14));
    double cost = fall.floor * draw.uniform(0.8, 1.2);
    double step = fall.last_step * fall.tolerance * draw.uniform(0.9, 1.1);
    for (auto k = std::ssize(history) - 1; k >= 0; --k) {
      history[k] = cost;
      cost += step;
      step *= 2.5;
    }
    if (alter != nullptr) alter(history, fall.tolerance);
    return std::tuple{history, fall.tolerance};
  };
}

inline auto two_entries(double change) {
  return [=](Draw& draw) {
    const double first = draw.uniform(2.2, 2.8);
    return std::tuple{History{first, first + 0.01 * change}, 0.01};
  };
}

// Multiples of a power of two, so that the difference is exact.
inline auto step_of_the_tolerance(Draw& draw) {
  const double tolerance = std::ldexp(1, -draw.integer(2, 5));
  const double last = tolerance * draw.integer(70, 90);
  return std::tuple{History{last + 9 * tolerance, last + 3 * tolerance, last + tolerance, last}, tolerance};
}

inline void history_cases(Cases& cases) {
  constexpr Fall kSettled{0.7};
  constexpr Fall kFalling{1.4};
  const Kinds<std::tuple<History, double>> kinds{
      {"a small last step", run(kSettled)},
      {"a last step just too large", run(kFalling)},
      {"a last step of exactly the tolerance", step_of_the_tolerance},
      {"a steep fall", run({4000})},
      {"large costs", run({30, 1e-3, 5000})},
      {"small costs", run({0.6, 1e-3, 0.002})},
      {"a loose tolerance", run({0.5, 4, 30})},
      {"a tight tolerance", run({3, 1e-11})},
      {"two entries, far apart", two_entries(-20)},
      {"two entries, close together", two_entries(-0.4)},
      {"two equal entries", two_entries(0)},
      {"two entries, rising", two_entries(20)},
      {"two entries, barely rising", two_entries(0.4)},
      {"the last two are equal", run(kFalling, [](History& h, double) { h.push_back(h.back()); })},
      {"a tiny rise at the end", run(kFalling, [](History& h, double t) { h.push_back(h.back() + t / 3); })},
      {"a larger rise at the end",
       run(kSettled, [](History& h, double t) { h.push_back(h.back() + 9 * t); })},
      {"a bump on the way", run(kSettled, [](History& h, double) { h[4] = (h[0] + h[1]) / 2; })},
      {"a peak above the start", run(kFalling, [](History& h, double) { h[2] = 2 * h[0]; })},
      {"a plateau on the way", run(kFalling, [](History& h, double t) { h[4] = h[3] - t / 4; })},
      {"a slow start", run(kFalling, [](History& h, double t) { h[1] = h[0] - t / 4; })},
      {"a steady rise", run(kFalling, [](History& h, double) { std::ranges::reverse(h); })},
      {"a fall that stays above the start", run(kFalling, [](History& h, double) { h[0] = h.back() / 2; })},
      {"level, but above the start", run(kSettled, [](History& h, double) { h[0] = h.back() / 2; })},
      {"an overflow at the end", run(kFalling, [](History& h, double) { h.push_back(kInfinity); })},
      {"NaN at the end", run(kFalling, [](History& h, double) { h.push_back(kNaN); })},
      {"minus infinity at the end", run(kFalling, [](History& h, double) { h.push_back(-kInfinity); })},
      {"NaN on the way", run(kSettled, [](History& h, double) { h[3] = kNaN; })},
      {"infinity on the way", run(kFalling, [](History& h, double) { h[3] = kInfinity; })},
      {"infinity at the start", run(kSettled, [](History& h, double) { h[0] = kInfinity; })},
  };
  add_all(cases.check("read_history", overfitting::read_history), kinds);
}

}  // namespace verdicts
