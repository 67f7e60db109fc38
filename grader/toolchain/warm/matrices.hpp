// Idioms that give a matrix, and what is done with it.
#pragma once

#include "toolchain/warm/operands.hpp"

namespace ridgeline_warm {

inline void matrix_arithmetic(Operands& o) {
  const auto identity = M::Identity(1, 1);
  store<M>(identity, M::Zero(1, 1), M::Random(1, 1), o.cm.transpose(), o.m.transpose(), o.cm + o.cm,
           o.cm - o.cm, o.cm / o.s);
  store<M>(o.s * identity, identity * o.s, o.s * o.cm, o.cm * o.s, o.cm + o.s * o.cm, o.cm + o.s * identity,
           o.cm * o.cm);
  store<M>(o.cm * o.cm.transpose(), o.cv * o.cv.transpose(), o.cv.asDiagonal(), o.cv.cwiseSqrt().asDiagonal(),
           o.cm.inverse());
  store<M>(o.cv.asDiagonal() * o.cm, o.cm * o.cv.asDiagonal(), o.cm.transpose() * o.cv.asDiagonal());
  accumulate(o.m, o.cm, o.s * identity, o.s * o.cm, o.cv.asDiagonal(), o.s * o.cv * o.cv.transpose(),
             o.s * o.v * o.v.transpose());
  accumulate(o.m, o.s * (o.cv * o.cv.transpose()), o.cv * o.cv.transpose());
  o.m.noalias() = o.cm.transpose() * o.cm;
  o.m.setIdentity();
  o.m.transposeInPlace();
  o.m << o.cm, o.cm;
  const auto block = [&](auto& part) {
    store<M>(part);
    part = o.cm;
    part = o.s * identity;
    part += o.s * identity;
    part = o.cv.asDiagonal();
    part.setZero();
    part.diagonal().array() += o.s;
  };
  each(block, o.m.topRows(1), o.m.rightCols(1));
  store<M>(o.cm.topRows(1), o.cm.rightCols(1));
  keep(o.m.trace(), o.m.determinant());
}

inline void products_of_three(Operands& o) {
  const auto finish = [&](auto& square) {
    store<M>(square, square / o.s, o.s * square, square + o.s * o.cm, square / o.s + o.s * o.cm);
  };
  each(finish, o.cm.transpose() * o.cm, o.cm.transpose() * o.cv.asDiagonal() * o.cm,
       o.cm.transpose() * o.cm * o.cm, o.cm.transpose() * (o.cv.asDiagonal() * o.cm));
  store<M>(o.s * o.cm.transpose() * o.cv.asDiagonal() * o.cm, o.s * o.cm.transpose() * o.cm * o.cm,
           o.m.transpose() * o.m);
  store<V>(o.cm.transpose() * o.cv.asDiagonal() * o.cv, o.cm * o.cv.asDiagonal() * o.cm.transpose() * o.cv,
           o.cm * o.cm.transpose() * o.cv);
}

inline void square_systems(Operands& o) {
  const auto identity = M::Identity(1, 1);
  const auto with_transpose = [&](auto& transposed) {
    const auto use = [&](auto& square) {
      store<M>(square, square.inverse());
      store<V>(square.inverse() * transposed * o.cv, square.inverse() * (transposed * o.cv),
               square.inverse() * o.cv);
      keep(square.ldlt(), square.llt());
    };
    const auto gram = transposed * o.cm;
    each(use, o.cm, gram, gram + o.cm, gram + o.s * o.cm, gram + o.s * identity, o.s * identity + gram);
  };
  each(with_transpose, o.cm.transpose(), o.m.transpose());
  store<V>(o.cv - o.cm.inverse() * o.cv);
  o.v -= o.cm.inverse() * o.cv;
}

}  // namespace ridgeline_warm
