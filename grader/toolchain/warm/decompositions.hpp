// Every dense decomposition of a MatrixXd.
#pragma once

#include "toolchain/warm/operands.hpp"

namespace ridgeline_warm {

inline void solvers(Operands& o) {
  const auto solve_with = [&](auto& solver) {
    std::remove_cvref_t<decltype(solver)> again(o.cm);
    again.compute(o.m);
    keep(decltype(again)(o.m));
    store<V>(solver.solve(o.cv), solver.solve(o.cm.transpose() * o.cv), solver.solve(o.m.transpose() * o.cv));
    store<M>(solver.solve(o.cm));
    o.v -= solver.solve(o.cv);
    keep(V(o.cv - solver.solve(o.cv)));
  };
  each(solve_with, o.cm.ldlt(), o.cm.llt(), o.cm.lu(), o.cm.partialPivLu(), o.cm.fullPivLu(),
       o.cm.householderQr(), o.cm.colPivHouseholderQr(), o.cm.fullPivHouseholderQr(),
       o.cm.completeOrthogonalDecomposition(), o.cm.jacobiSvd(), o.cm.bdcSvd());
  store<M>(o.cm.completeOrthogonalDecomposition().pseudoInverse(), o.cm.fullPivLu().inverse(),
           o.cm.lu().inverse());
  store<M>(o.cm.householderQr().householderQ(), o.cm.llt().matrixL(), o.cm.triangularView<Eigen::Upper>(),
           o.cm.ldlt().solve(M::Identity(1, 1)));
  store<V>(o.cm.triangularView<Eigen::Upper>().solve(o.cv), o.cm.triangularView<Eigen::Lower>().solve(o.cv));
  keep(o.cm.ldlt().info(), o.cm.llt().info(), o.cm.fullPivLu().rank(), o.cm.colPivHouseholderQr().rank());
}

inline void spectra(Operands& o) {
  const Eigen::SelfAdjointEigenSolver<M> eigen(o.cm);
  keep(eigen.eigenvalues(), eigen.eigenvectors(), Eigen::SelfAdjointEigenSolver<M>(o.cm.transpose() * o.cm));
  keep(o.m.selfadjointView<Eigen::Lower>().eigenvalues(), o.cm.selfadjointView<Eigen::Lower>().eigenvalues(),
       o.cm.operatorNorm(), o.cm.eigenvalues().real().maxCoeff());
  keep(Eigen::JacobiSVD<M>(o.cm, Eigen::ComputeThinU).matrixU(), o.cm.jacobiSvd().matrixV(),
       o.cm.jacobiSvd().singularValues());
  keep(Eigen::BDCSVD<M>(o.cm, Eigen::ComputeThinU).matrixU(), o.cm.bdcSvd().matrixV(),
       o.cm.bdcSvd().singularValues());
}

}  // namespace ridgeline_warm
