// Idioms that give a vector or a number.
#pragma once

#include <vector>

#include "toolchain/warm/operands.hpp"

namespace ridgeline_warm {

inline void entries_and_sizes(Operands& o) {
  const auto index_with = [&](auto i) {
    keep(o.v(i), o.cv(i), o.v[i], o.cv[i], o.a(i), o.ca(i), o.a[i], o.ca[i], o.r(i), o.cr(i));
    keep(o.m(i, i), o.cm(i, i), o.m(i, 0), o.cm(i, 0), o.m(0, i), o.cm(0, i), o.m(i, o.n), o.cm(i, o.n),
         o.m(o.n, i), o.cm(o.n, i));
    keep(V(i), A(i), R(i), M(i, i), M(i, o.i), M(o.i, i), M(i, o.n), M(o.n, i), Eigen::ArrayXXd(i, o.i),
         Eigen::VectorXi(i));
    keep(o.v.head(i), o.cv.head(i), o.v.tail(i), o.cv.tail(i), o.v.segment(1, i), o.cv.segment(1, i));
    keep(o.m.topRows(i), o.cm.topRows(i), o.m.bottomRows(i), o.cm.bottomRows(i), o.m.leftCols(i),
         o.cm.leftCols(i));
    keep(o.m.rightCols(i), o.cm.rightCols(i), o.m.block(0, 0, i, i), o.cm.block(0, 0, i, i),
         o.m.bottomRightCorner(i, i));
  };
  each(index_with, o.i, o.n, std::size_t{}, 0U);
  const auto whole = [&](auto& plain) {
    auto copy = plain;
    auto moved = std::move(copy);
    copy = plain;
    moved = std::move(copy);
    plain.swap(moved);
    plain.setZero().setOnes().setConstant(o.s).fill(o.s);
    plain *= o.s;
    plain /= o.s;
    plain << o.s, o.s;
    keep(plain.size(), plain.allFinite(), plain.hasNaN(), plain.data(), plain.eval(), plain.isZero(),
         plain.isApprox(moved));
    total(plain);
    extremes(plain);
    keep(plain.maxCoeff(&o.i, &o.i), plain.minCoeff(&o.n, &o.n));
  };
  each(whole, o.m, o.v, o.r, o.a);
  o.v.resize(o.n);
  o.v.conservativeResize(o.n);
  o.m.conservativeResize(o.n, o.n);
  o.v << o.cv, o.cv;
  o.v << o.s, o.cv;
  o.v << o.cv, V::Zero(o.n);
  keep(o.v.minCoeff(&o.i), o.v.minCoeff(&o.n), o.v.maxCoeff(&o.i), o.v.maxCoeff(&o.n), o.v == o.cv);
  for (const double entry : o.cv) keep(entry);
  for (double& entry : o.v) entry = 0;
}

inline void vector_pieces(Operands& o) {
  const auto read = [&](auto& piece) {
    accumulate(o.v, piece, o.s * piece, piece * o.s);
    store<V>(piece, o.s * piece, piece * o.s, piece / o.s, piece - o.cv, o.cv - piece, o.cv + piece);
    store<V>(piece.cwiseProduct(o.cv), o.cv.cwiseProduct(piece), o.cv + piece * o.s, o.cv + o.s * piece,
             o.cv - o.s * piece);
    keep(piece.dot(o.cv), o.cv.dot(piece), piece.dot(piece), piece(o.i), piece(o.n),
         piece.transpose() * o.cv);
    keep(static_cast<double>(piece.transpose() * piece), (piece.transpose() * o.cv)(0),
         (piece.transpose() * o.cv).value());
    total(piece);
    extremes(piece);
    measure(piece);
  };
  each(read, o.cv, o.cm.col(0), o.m.col(0), o.cv.tail(1), o.v.tail(1));
  const auto write = [&](auto& piece) {
    accumulate(piece, o.cv, o.s * o.cv, o.s * o.cv.tail(1), o.s * o.v.tail(1), o.cv.tail(1) * o.s);
    piece = o.cm.col(0);
    piece = o.m.col(0);
    piece = o.cv.tail(1);
    piece = V::Ones(o.n);
    piece = o.m.col(0).cwiseProduct(o.cv);
    piece = o.cv.cwiseProduct(o.cv);
    piece.setZero().setOnes().setConstant(o.s);
    piece *= o.s;
    piece /= o.s;
  };
  each(write, o.m.col(0), o.v.tail(1), o.m.diagonal(), o.m.diagonal().tail(1));
  store<V>(V::Zero(1), V::LinSpaced(1, 0, 1), V::Random(1), o.s * V::Ones(1), o.cv.reverse(), o.m.diagonal(),
           o.cm.diagonal());
}

inline void rows(Operands& o) {
  const auto read = [&](auto& row) {
    store<V>(row, row.transpose(), o.s * row.transpose());
    store<R>(row);
    accumulate(o.v, o.s * row.transpose(), row.transpose() * o.s, row.transpose());
    accumulate(o.m, row.transpose() * row, o.s * row.transpose() * row);
    accumulate(o.m.row(0), row, o.s * row);
    keep(row.dot(o.cv), o.cv.dot(row), static_cast<double>(row * o.cv), (row * o.cv)(0),
         (row * o.cv).value());
  };
  each(read, o.cm.row(0), o.m.row(0), o.cr);
  o.m.row(0) = o.cv.transpose();
  o.m.row(0) = o.v.transpose();
  o.m.row(0).swap(o.m.row(1));
}

inline void differences(Operands& o) {
  const auto size_of = [&](auto& e) {
    store<V>(e, e.cwiseAbs(), e / o.s);
    measure(e);
    total(e, e.cwiseAbs(), e.array().square(), e.array().abs(), e.array().pow(2));
    keep(e.cwiseAbs().maxCoeff(), e.array().abs().maxCoeff(), e.template lpNorm<1>(),
         e.template lpNorm<Eigen::Infinity>());
    keep(e.dot(e), static_cast<double>(e.transpose() * e), (e.transpose() * e)(0, 0), o.cm.col(0).dot(e));
  };
  each(size_of, o.cv, o.v, o.cv - o.cv, o.cm * o.cv - o.cv, o.cv - o.cm * o.cv, o.cv.tail(1),
       o.cm.transpose() * o.cv);
}

inline void matrix_times_vector(Operands& o) {
  const auto scaled = [&](auto& product) {
    store<V>(product, product / o.s, o.s * product, product * o.s, product + o.cv, product + o.s * o.cv,
             o.cv - o.s * product);
    store<V>(product / o.s + o.s * o.cv, (product + o.s * o.cv) / o.s, o.s * product + o.s * o.cv,
             o.cv - product);
  };
  const auto times = [&](auto& right) {
    each(scaled, o.cm.transpose() * right);
    store<V>(o.cm * right, o.m.transpose() * right, o.s * o.cm.transpose() * right,
             o.s * o.cm.transpose() * right + o.s * o.cv);
    store<V>(o.cv - o.s * o.cm.transpose() * right);
  };
  each(times, o.cv, o.cv - o.cv, o.cm * o.cv - o.cv);
  store<V>(o.cm * o.cv + o.cv, o.cm * o.cv - o.cv, -(o.cm * o.cv), o.cm.transpose() * (o.cv - o.cm * o.cv),
           o.s * (o.cm * o.cv - o.cv));
  store<V>(o.cv + o.cv, -o.cv, o.cv.cwiseQuotient(o.cv), o.cv.cwiseSqrt(), o.cv.cwiseAbs2(),
           o.cv.cwiseInverse(), o.cv.cwiseMax(o.s));
  store<V>(o.cv.cwiseMin(o.s), V::Ones(1) - o.cv, o.cv.cwiseProduct(V::Ones(1) - o.cv),
           o.s * o.cv + o.s * o.cv, (o.cv + o.cv) / o.s);
  store<V>((o.cv + o.s * o.cv) / o.s, o.cv + o.s * (o.cv - o.cv), o.s * (o.cv + o.cv), o.cv - o.cv / o.s,
           o.cv - o.cv * o.s, o.cv.normalized());
  store<V>(o.cm.transpose() * o.cv.cwiseProduct(o.cv), o.cm.topRows(1) * o.cv, o.m.topRows(1) * o.cv,
           o.cm.leftCols(1) * o.cv);
  store<V>(o.cv - o.cm * o.cv + o.cm.col(0) * o.s, o.cm.col(0) * o.s);
  accumulate(o.v, o.cm * o.cv, o.cv / o.s, o.cv - o.cv);
  o.v.noalias() = o.cm * o.cv;
  o.v.noalias() = o.cm.transpose() * o.cv;
  o.v.noalias() += o.cm.transpose() * o.cv;
  o.v.noalias() -= o.cm * o.cv;
  double (*const function)(double) = nullptr;
  store<V>(o.cv.unaryExpr(function));
}

inline void views(Operands& o, const std::vector<int>& picks, const std::vector<Index>& wide_picks) {
  const auto pick = [&](auto& indices) {
    store<V>(o.cv(indices), o.v(indices));
    store<M>(o.cm(indices, Eigen::all), o.cm(Eigen::all, indices), o.m(indices, Eigen::all),
             o.m(indices, indices));
    o.v(indices) = o.cv;
  };
  each(pick, picks, wide_picks);
  store<V>(o.cv(Eigen::seq(1, Eigen::last)), o.cv(Eigen::seqN(o.i, o.i)), Eigen::Map<const V>(o.cv.data(), 1),
           Eigen::Map<V>(o.v.data(), 1));
  const Eigen::Ref<const V> vector(o.cv);
  const Eigen::Ref<const M> matrix(o.cm);
  store<V>(vector, matrix * vector, matrix.col(0), Eigen::Ref<V>(o.v));
}

}  // namespace ridgeline_warm
