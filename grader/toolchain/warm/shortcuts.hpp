// Keeps Eigen from instantiating a kernel for each new expression.
//
// For every product or solve, Eigen builds dozens of types that exist only to make large problems fast, and
// they are most of the time that a student's file takes to compile. These specialisations evaluate the
// operands and call one function that is already compiled. What is evaluated when, what may alias, and every
// assertion stay as they were: only the order of rounding can differ.
#pragma once

#include <Eigen/Dense>
#include <type_traits>

// They rest on Eigen's internals, so any other version goes without.
#if EIGEN_VERSION_AT_LEAST(3, 4, 0) && !EIGEN_VERSION_AT_LEAST(3, 4, 90)
#define RIDGELINE_EIGEN_INTERNALS_KNOWN

namespace ridgeline_warm {

using Eigen::Index;

template <class T>
concept OfDoubles = std::is_same_v<typename Eigen::internal::traits<T>::Scalar, double>;

template <class T>
concept InMemory = (Eigen::internal::traits<T>::Flags & Eigen::DirectAccessBit) != 0;

template <class T>
concept Plain = std::is_same_v<T, Eigen::MatrixXd> || std::is_same_v<T, Eigen::VectorXd>;

struct View {
  double* data;
  Index rows;
  Index cols;
  Index row_step;
  Index col_step;

  double& at(Index row, Index col) const { return data[row * row_step + col * col_step]; }
};

template <InMemory T>
View view_of(const T& matrix) {
  return {const_cast<double*>(matrix.data()), matrix.rows(), matrix.cols(), matrix.rowStride(),
          matrix.colStride()};
}

// Any expression, as numbers in memory.
class Operand {
 public:
  template <class T>
  explicit Operand(const T& expression) {
    if constexpr (InMemory<T>) {
      view_ = view_of(expression);
    } else {
      const Eigen::internal::evaluator<T> entries(expression);
      make_room(expression.rows(), expression.cols());
      double* next = view_.data;
      for (Index col = 0; col < view_.cols; ++col) {
        for (Index row = 0; row < view_.rows; ++row) *next++ = entries.coeff(row, col);
      }
    }
  }

  const View& view() const { return view_; }

  template <Plain T>
  T copy() const {
    T matrix(view_.rows, view_.cols);
    for (Index col = 0; col < view_.cols; ++col) {
      for (Index row = 0; row < view_.rows; ++row) matrix.coeffRef(row, col) = view_.at(row, col);
    }
    return matrix;
  }

 private:
  void make_room(Index rows, Index cols) {
    storage_.resize(rows, cols);
    view_ = view_of(storage_);
  }

  Eigen::MatrixXd storage_;
  View view_{};
};

inline void set_zero(const View& out) {
  for (Index col = 0; col < out.cols; ++col) {
    for (Index row = 0; row < out.rows; ++row) out.at(row, col) = 0;
  }
}

// out = (keep ? out : 0) + factor × left × right
inline void multiply(const View& out, bool keep, double factor, const View& left, const View& right) {
  eigen_assert(out.rows == left.rows && out.cols == right.cols && "dst.rows() == src.rows()");
  for (Index col = 0; col < out.cols; ++col) {
    for (Index row = 0; row < out.rows; ++row) {
      double sum = 0;
      for (Index k = 0; k < left.cols; ++k) sum += left.at(row, k) * right.at(k, col);
      out.at(row, col) = (keep ? out.at(row, col) : 0) + factor * sum;
    }
  }
}

template <int Kind>
struct Multiplication {
  template <class Dst, class Lhs, class Rhs>
  static void run(Dst& dst, bool keep, double factor, const Lhs& lhs, const Rhs& rhs) {
    if constexpr (InMemory<Dst>) {
      // As Eigen does, which a wrongly promised noalias() can see.
      if (Kind == Eigen::GemvProduct && !keep) set_zero(view_of(dst));
      multiply(view_of(dst), keep, factor, Operand(lhs).view(), Operand(rhs).view());
    } else {
      Eigen::MatrixXd result = Operand(dst).copy<Eigen::MatrixXd>();
      run(result, keep, factor, lhs, rhs);
      for (Index col = 0; col < result.cols(); ++col) {
        for (Index row = 0; row < result.rows(); ++row) dst.coeffRef(row, col) = result.coeff(row, col);
      }
    }
  }

  // NOLINTBEGIN(readability-identifier-naming): Eigen's names
  static void evalTo(auto& dst, const auto& lhs, const auto& rhs) { run(dst, false, 1, lhs, rhs); }
  static void addTo(auto& dst, const auto& lhs, const auto& rhs) { run(dst, true, 1, lhs, rhs); }
  static void subTo(auto& dst, const auto& lhs, const auto& rhs) { run(dst, true, -1, lhs, rhs); }
  static void scaleAndAddTo(auto& dst, const auto& lhs, const auto& rhs, double factor) {
    run(dst, true, factor, lhs, rhs);
  }
  // NOLINTEND(readability-identifier-naming)
};

inline double dot(const View& a, const View& b) {
  const Index a_step = a.cols == 1 ? a.row_step : a.col_step;
  const Index b_step = b.cols == 1 ? b.row_step : b.col_step;
  double sum = 0;
  for (Index i = 0; i < a.rows * a.cols; ++i) sum += a.data[i * a_step] * b.data[i * b_step];
  return sum;
}

template <class T>
using PlainLike = std::conditional_t<T::ColsAtCompileTime == 1, Eigen::VectorXd, Eigen::MatrixXd>;

// A dense expression that is not one of the two types for which everything is precompiled.
template <class T>
concept Unusual = OfDoubles<T> && !Plain<T> && (T::RowsAtCompileTime == Eigen::Dynamic) &&
                  std::is_same_v<typename Eigen::internal::traits<T>::StorageKind, Eigen::Dense>;

template <class Decomposition, class Rhs>
PlainLike<Rhs> solve(const Decomposition& decomposition, const Rhs& rhs) {
  PlainLike<Rhs> solution(decomposition.cols(), rhs.cols());
  if constexpr (Plain<Rhs>) {
    decomposition._solve_impl(rhs, solution);
  } else {
    decomposition._solve_impl(Operand(rhs).copy<PlainLike<Rhs>>(), solution);
  }
  return solution;
}

}  // namespace ridgeline_warm

namespace Eigen::internal {

#define RIDGELINE_MULTIPLY_IN_MEMORY(KIND)                                    \
  template <typename Lhs, typename Rhs>                                       \
    requires ridgeline_warm::OfDoubles<Lhs> && ridgeline_warm::OfDoubles<Rhs> \
  struct generic_product_impl<Lhs, Rhs, DenseShape, DenseShape, KIND>         \
      : ridgeline_warm::Multiplication<KIND> {};
RIDGELINE_MULTIPLY_IN_MEMORY(GemmProduct)
RIDGELINE_MULTIPLY_IN_MEMORY(GemvProduct)
RIDGELINE_MULTIPLY_IN_MEMORY(OuterProduct)
RIDGELINE_MULTIPLY_IN_MEMORY(InnerProduct)
#undef RIDGELINE_MULTIPLY_IN_MEMORY

template <typename T, typename U, bool NeedToTranspose>
  requires ridgeline_warm::OfDoubles<T> && ridgeline_warm::OfDoubles<U> && (!NeedToTranspose)
struct dot_nocheck<T, U, NeedToTranspose> {
  static double run(const MatrixBase<T>& a, const MatrixBase<U>& b) {
    return ridgeline_warm::dot(ridgeline_warm::Operand(a.derived()).view(),
                               ridgeline_warm::Operand(b.derived()).view());
  }
};

template <typename T, typename U>
  requires ridgeline_warm::OfDoubles<T> && ridgeline_warm::OfDoubles<U>
struct dot_nocheck<T, U, true> : dot_nocheck<T, U, false> {};

template <typename DstXprType, typename DecType, typename RhsType, typename Scalar>
  requires ridgeline_warm::Unusual<RhsType> ||
           (ridgeline_warm::Plain<RhsType> && !ridgeline_warm::Plain<DstXprType>)
struct Assignment<DstXprType, Solve<DecType, RhsType>, assign_op<Scalar, Scalar>, Dense2Dense> {
  static void run(DstXprType& dst, const Solve<DecType, RhsType>& src,
                  const assign_op<Scalar, Scalar>& assign) {
    call_dense_assignment_loop(dst, ridgeline_warm::solve(src.dec(), src.rhs()), assign);
  }
};

template <typename Decomposition, typename RhsType>
  requires ridgeline_warm::Unusual<RhsType> &&
           ridgeline_warm::Plain<typename Solve<Decomposition, RhsType>::PlainObject>
struct evaluator<Solve<Decomposition, RhsType>> : evaluator<ridgeline_warm::PlainLike<RhsType>> {
  using PlainObject = ridgeline_warm::PlainLike<RhsType>;
  using Base = evaluator<PlainObject>;
  enum : unsigned {
    Flags = Base::Flags | EvalBeforeNestingBit
  };  // NOLINT(performance-enum-size): as Eigen's

  explicit evaluator(const Solve<Decomposition, RhsType>& solve)
      : m_result(ridgeline_warm::solve(solve.dec(), solve.rhs())) {
    ::new (static_cast<Base*>(this)) Base(m_result);
  }

  PlainObject m_result;
};

// In the order in which Eigen walks the destination, which code that aliases can see.
template <typename DstXprType, typename SrcXprType, typename Functor>
  requires ridgeline_warm::OfDoubles<DstXprType>
void call_dense_assignment_loop(DstXprType& dst, const SrcXprType& src, const Functor& func) {
  evaluator<SrcXprType> source(src);
  resize_if_allowed(dst, src, func);
  evaluator<DstXprType> target(dst);
  constexpr bool kByRows = (evaluator<DstXprType>::Flags & RowMajorBit) != 0;
  const Index outer_size = kByRows ? dst.rows() : dst.cols();
  const Index inner_size = kByRows ? dst.cols() : dst.rows();
  for (Index outer = 0; outer < outer_size; ++outer) {
    for (Index inner = 0; inner < inner_size; ++inner) {
      func.assignCoeff(target.coeffRef(kByRows ? outer : inner, kByRows ? inner : outer),
                       source.coeff(kByRows ? outer : inner, kByRows ? inner : outer));
    }
  }
}

}  // namespace Eigen::internal

#endif
