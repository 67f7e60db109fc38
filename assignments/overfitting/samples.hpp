// Noisy samples of known curves, which the cases are made from.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "cases/draw.hpp"
#include "overfitting.hpp"

namespace samples {

using overfitting::Data;
using overfitting::Vector;
using ridgeline::Draw;

// offset + slope · x + height · sin(frequency · x + phase)
struct Wave {
  double offset;
  double slope;
  double height;
  double frequency;
  double phase;

  Vector operator()(Vector x) const {
    for (double& t : x) t = offset + slope * t + height * std::sin(frequency * t + phase);
    return x;
  }
};

// The offset is clear of 0, which would hide a penalized intercept.
inline Wave some_wave(Draw& draw, double slowest, double fastest) {
  const double sign = draw.sign();
  return {sign * draw.uniform(0.6, 1.2), draw.uniform(-0.5, 0.5), draw.uniform(0.8, 1.3),
          draw.uniform(slowest, fastest), draw.uniform(0, 2 * std::numbers::pi)};
}

// One point in each of `size` equal parts of [−reach, reach], from left to right. With no wide gaps, a fit of
// degree 9 is well enough conditioned for the explicit inverse.
inline Vector spread(Draw& draw, int size, double reach = 1) {
  Vector x = draw.uniform_vector(size, 0, 1);
  for (int i = 0; i < size; ++i) x(i) = reach * (2 * (i + x(i)) / size - 1);
  return x;
}

inline Vector shuffled(Draw& draw, Vector values) {
  for (int i = static_cast<int>(values.size()) - 1; i > 0; --i)
    std::swap(values(i), values(draw.integer(0, i)));
  return values;
}

inline Data observe(Draw& draw, const Wave& truth, const Vector& x, double noise) {
  Data data{x, truth(x)};
  for (double& y : data.y) y += noise * draw.normal();
  return data;
}

// In a random order.
inline Data sample(Draw& draw, const Wave& truth, int size, double noise) {
  return observe(draw, truth, shuffled(draw, spread(draw, size)), noise);
}

}  // namespace samples
