// The insides of the decompositions. They use as many expression types as all the idioms together, and each
// type in the warm header slows every file that is compiled on it. So the header only declares them, as if
// they were specialised, and kernels.cpp instantiates them under the same symbols.
#pragma once

#include "toolchain/warm/light_bases.hpp"

#ifdef RIDGELINE_EIGEN_INTERNALS_KNOWN

#ifdef RIDGELINE_INSTANTIATE_KERNELS
#define RIDGELINE_KERNEL template
#define RIDGELINE_MEMBER_KERNEL template
#else
#define RIDGELINE_KERNEL template <>
#define RIDGELINE_MEMBER_KERNEL \
  template <>                   \
  template <>
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
#define RIDGELINE_SOLVER(Solver)                                                      \
  RIDGELINE_MEMBER_KERNEL void Solver::_solve_impl(const VectorXd&, VectorXd&) const; \
  RIDGELINE_MEMBER_KERNEL void Solver::_solve_impl(const MatrixXd&, MatrixXd&) const;
// NOLINTEND(bugprone-macro-parentheses)

// NOLINTBEGIN(readability-named-parameter): Eigen names them
namespace Eigen {

RIDGELINE_KERNEL void PartialPivLU<MatrixXd>::compute();
RIDGELINE_KERNEL void FullPivLU<MatrixXd>::computeInPlace();
RIDGELINE_KERNEL void HouseholderQR<MatrixXd>::computeInPlace();
RIDGELINE_KERNEL void ColPivHouseholderQR<MatrixXd>::computeInPlace();
RIDGELINE_KERNEL void FullPivHouseholderQR<MatrixXd>::computeInPlace();
RIDGELINE_KERNEL void CompleteOrthogonalDecomposition<MatrixXd>::computeInPlace();
RIDGELINE_KERNEL JacobiSVD<MatrixXd>& JacobiSVD<MatrixXd>::compute(const MatrixXd&, unsigned);
RIDGELINE_KERNEL BDCSVD<MatrixXd>& BDCSVD<MatrixXd>::compute(const MatrixXd&, unsigned);

RIDGELINE_SOLVER(LDLT<MatrixXd>)
RIDGELINE_SOLVER(LLT<MatrixXd>)
RIDGELINE_SOLVER(PartialPivLU<MatrixXd>)
RIDGELINE_SOLVER(FullPivLU<MatrixXd>)
RIDGELINE_SOLVER(HouseholderQR<MatrixXd>)
RIDGELINE_SOLVER(ColPivHouseholderQR<MatrixXd>)
RIDGELINE_SOLVER(FullPivHouseholderQR<MatrixXd>)
RIDGELINE_SOLVER(CompleteOrthogonalDecomposition<MatrixXd>)
RIDGELINE_SOLVER(SVDBase<JacobiSVD<MatrixXd>>)
RIDGELINE_SOLVER(SVDBase<BDCSVD<MatrixXd>>)

RIDGELINE_KERNEL double PartialPivLU<MatrixXd>::rcond() const;
RIDGELINE_KERNEL double FullPivLU<MatrixXd>::rcond() const;

RIDGELINE_MEMBER_KERNEL void HouseholderSequence<MatrixXd, VectorXd>::evalTo(MatrixXd&, VectorXd&) const;
RIDGELINE_MEMBER_KERNEL void HouseholderSequence<MatrixXd, VectorXd>::evalTo(MatrixXd&) const;
RIDGELINE_MEMBER_KERNEL void HouseholderSequence<MatrixXd, VectorXd>::applyThisOnTheLeft(VectorXd&,
                                                                                         bool) const;
RIDGELINE_MEMBER_KERNEL void HouseholderSequence<MatrixXd, VectorXd>::applyThisOnTheLeft(MatrixXd&,
                                                                                         bool) const;

RIDGELINE_KERNEL void HessenbergDecomposition<MatrixXd>::_compute(MatrixXd&, VectorXd&, RowVectorXd&);
RIDGELINE_MEMBER_KERNEL RealSchur<MatrixXd>& RealSchur<MatrixXd>::computeFromHessenberg(
    const internal::HessenbergDecompositionMatrixHReturnType<MatrixXd>&, const MatrixXd&, bool);
RIDGELINE_KERNEL void EigenSolver<MatrixXd>::doComputeEigenvectors();
RIDGELINE_KERNEL MatrixXcd EigenSolver<MatrixXd>::eigenvectors() const;
RIDGELINE_MEMBER_KERNEL EigenSolver<MatrixXd>& EigenSolver<MatrixXd>::compute(const EigenBase<MatrixXd>&,
                                                                              bool);

namespace internal {

RIDGELINE_KERNEL bool ldlt_inplace<Lower>::unblocked(MatrixXd&, Transpositions<Dynamic>&, VectorXd&,
                                                     SignMatrix&);
RIDGELINE_KERNEL bool LLT_Traits<MatrixXd, Lower>::inplace_decomposition(MatrixXd&);
RIDGELINE_KERNEL bool LLT_Traits<MatrixXd, Upper>::inplace_decomposition(MatrixXd&);
RIDGELINE_KERNEL void tridiagonalization_inplace(MatrixXd&, VectorXd&, VectorXd&, VectorXd&, bool);
RIDGELINE_KERNEL ComputationInfo computeFromTridiagonal_impl(VectorXd&, VectorXd&, Index, bool, MatrixXd&);

}  // namespace internal
}  // namespace Eigen
// NOLINTEND(readability-named-parameter)

#undef RIDGELINE_SOLVER
#undef RIDGELINE_MEMBER_KERNEL
#undef RIDGELINE_KERNEL

#endif
