// What the idioms are written with.
#pragma once

#include <Eigen/Dense>

namespace ridgeline_warm {

using Eigen::Index;
using M = Eigen::MatrixXd;
using V = Eigen::VectorXd;
using R = Eigen::RowVectorXd;
using A = Eigen::ArrayXd;

// A const operand and a mutable one give different expression types, so there is one of each.
struct Operands {
  const M cm;
  const V cv;
  const R cr;
  const A ca;
  M m;
  V v;
  R r;
  A a;
  double s;
  int i;
  Index n;
};

template <class... Expression>
void each(const auto& use, Expression&&... expressions) {
  (use(expressions), ...);
}

void keep(const auto&... /*anything*/) {}

template <class Target>
void store(const auto&... expressions) {
  const auto both_ways = [](const auto& expression) {
    Target target = expression;
    target = expression;
  };
  each(both_ways, expressions...);
}

template <class Target>
void accumulate(Target&& target, const auto&... expressions) {
  ((target = expressions, target += expressions, target -= expressions), ...);
}

void total(const auto&... expressions) { (keep(expressions.sum(), expressions.mean()), ...); }

void measure(const auto&... expressions) { (keep(expressions.norm()), ...); }

void extremes(const auto&... expressions) { (keep(expressions.maxCoeff(), expressions.minCoeff()), ...); }

}  // namespace ridgeline_warm
