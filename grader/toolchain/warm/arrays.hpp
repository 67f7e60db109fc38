// Idioms that work entry by entry.
#pragma once

#include "toolchain/warm/operands.hpp"

namespace ridgeline_warm {

// Students assign an array expression to either kind of variable, with .matrix() or without.
inline void as_any(const auto&... expressions) {
  (keep(V(expressions), V(expressions.matrix()), A(expressions)), ...);
  store<V>(expressions...);
}

inline void functions_of_entries(Operands& o) {
  const auto apply = [&](auto& x) {
    as_any(x, x.pow(o.i), x.exp(), x.square(), x.abs(), x - o.s, o.s - x, x * x, x * (o.s - x), (-x).exp());
    store<V>(x.pow(o.s), x.log(), x.sqrt(), x + o.s, x * o.s, o.s * x, x / o.s, x / x, x - x, x.max(o.s),
             x.sign(), (o.s - x).log());
    as_any(o.s / (o.s + (-x).exp()), (o.s + (-x).exp()).inverse(), (x >= o.s).template cast<double>());
    total(x, x.square(), x.abs(), x * x, x.pow(o.s), x.abs().pow(o.s), (x - o.s).square());
    keep((x != o.s).count(), (x == o.s).all(), (x.abs() > o.s).count(), x.isFinite().all(),
         x.abs().maxCoeff());
    keep((-x.abs()).exp().log1p(), (o.s + (-x.abs()).exp()).log(), x.max(o.s) + (-x.abs()).exp().log1p());
    keep(x.sign() * (x.abs() - o.s).max(o.s), o.cv.array() * x, o.cv.array() * x.log(),
         (o.s - o.cv.array()) * (o.s - x).log());
  };
  each(apply, o.cv.array(), o.v.array(), o.ca);
  as_any(o.v.array() * o.cv.array(), o.ca * o.cv.array(), o.ca - o.cv.array(), o.v.array() - o.cv.array(),
         o.ca + o.ca);
  store<V>((o.s * o.cv).array().tanh(), (-o.cm * o.cv).array().exp(),
           o.s / (o.s + (-(o.cm * o.cv).array()).exp()), o.cv.cwiseSign());
  store<A>((-o.cv.array().abs()).exp());
  as_any((o.cm * o.cv).array(), ((o.cm * o.cv).array() >= o.s).cast<double>(),
         o.cv.array().pow(o.i) * o.cv.array().pow(o.i));
  store<V>((o.cv.array() >= o.s).select(o.cv, o.cv), (o.ca >= o.s).select(o.ca, o.ca), A::Zero(1),
           A::LinSpaced(1, 0, 1));
  store<A>(o.cv, o.cm * o.cv, o.cv - o.cv, A::Ones(1), o.cv.array().abs(), o.ca * o.cv.array());
}

inline void entries_in_place(Operands& o) {
  const auto change = [&](auto& x) {
    x += o.s;
    x -= o.s;
    x *= o.s;
    x /= o.s;
    x *= o.cv.array();
    x += o.cv.array();
  };
  each(change, o.v.array(), o.a, o.m.col(0).array(), o.m.diagonal().array(), o.m.diagonal().tail(1).array(),
       o.v.tail(1).array());
  const auto column = [&](auto& x) {
    o.m.col(0) = x * o.cv.array();
    o.m.col(0) = (x - o.s) / o.s;
    o.m.col(0) = ((x - o.s) / o.s).matrix();
    total((x - o.s).square());
    keep((x == o.s).all());
  };
  each(column, o.m.col(0).array(), o.cm.col(0).array());
  const auto into_column = [&](auto& x) {
    o.m.col(0) = x;
    o.m.col(0) = x.matrix();
  };
  each(into_column, o.ca, o.cv.array().pow(o.i), o.cv.array().pow(o.i) * o.cv.array().pow(o.i));
}

inline void rows_and_columns_at_once(Operands& o) {
  const auto reduce = [&](auto& x) {
    keep(R(x.colwise().mean()), V(x.colwise().mean()), V(x.colwise().mean().transpose()),
         R(x.colwise().sum()));
    total(x);
  };
  each(reduce, o.cm, o.m, o.cm.array().square(), o.m.array().square(),
       (o.cm.rowwise() - o.cr).array().square());
  store<V>(o.cm.colwise().squaredNorm(), o.cm.colwise().squaredNorm().transpose(), o.cm.rowwise().sum(),
           o.cm.rowwise().mean());
  store<M>(o.cm.rowwise() - o.cr, o.cm.rowwise() - o.cv.transpose(), o.cm.rowwise() - o.v.transpose(),
           o.cm.colwise() - o.cv);
  store<M>(o.cm.array().colwise() * o.cv.array(), o.cm.array().colwise() * o.v.array(),
           o.cm.array().colwise() * o.ca);
  store<M>(o.cm.array().rowwise() / o.cr.array(), o.cm.rowwise() - o.cm.colwise().mean(),
           o.cv.replicate(1, o.i));
  measure(o.cm, o.cm.rowwise() - o.cr, o.cr - o.cv.transpose());
  total((o.cr - o.cv.transpose()).array().square());
}

inline void arrays_of_other_shapes(Operands& o, Eigen::ArrayXXd& table,
                                   Eigen::Array<double, 1, Eigen::Dynamic>& row) {
  table.col(0) = o.ca;
  table.col(0) = table.col(1) * o.cv.array();
  table.col(0).setOnes();
  store<M>(table, table.matrix(), o.cm.array().rowwise() - row,
           (o.cm.array().rowwise() - row).rowwise() / row,
           (o.cm.rowwise() - o.cr).array().rowwise() / o.cr.array());
  row = o.cm.colwise().mean();
  row = (o.cm.array().rowwise() - row).square().colwise().mean().sqrt();
  store<R>((o.cm.rowwise() - o.cr).array().square().colwise().mean().sqrt(), o.cm.colwise().sum() / o.s,
           (o.cr.array() == o.s).select(o.s, o.cr));
  store<V>(o.a.matrix(), o.ca.matrix(), Eigen::Map<const A>(o.cv.data(), 1));
  keep(Eigen::Map<const A>(o.cv.data(), 1).isFinite().all(), o.s < o.ca, o.s + o.ca,
       o.cv.array().square() + o.s);
  o.m.row(0) = Eigen::Map<R>(o.v.data(), 1);
}

}  // namespace ridgeline_warm
