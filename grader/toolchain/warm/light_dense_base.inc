// Part of light_bases.hpp: what matrix and array expressions have in common.

namespace Eigen {

template <typename Derived>
  requires ridgeline_warm::Temporary<Derived>
class DenseBase<Derived> : public DenseCoeffsBase<Derived, ReadOnlyAccessors> {
  using Traits = internal::traits<Derived>;

 public:
  using Base = DenseCoeffsBase<Derived, ReadOnlyAccessors>;
  using StorageKind = typename Traits::StorageKind;
  using StorageIndex = typename Traits::StorageIndex;
  using Scalar = typename Traits::Scalar;
  using RealScalar = typename NumTraits<Scalar>::Real;
  using PacketScalar = typename Base::PacketScalar;
  using CoeffReturnType = typename Base::CoeffReturnType;

  enum {
    RowsAtCompileTime = Traits::RowsAtCompileTime,
    ColsAtCompileTime = Traits::ColsAtCompileTime,
    MaxRowsAtCompileTime = Traits::MaxRowsAtCompileTime,
    MaxColsAtCompileTime = Traits::MaxColsAtCompileTime,
    SizeAtCompileTime = internal::size_at_compile_time<RowsAtCompileTime, ColsAtCompileTime>::ret,
    MaxSizeAtCompileTime = internal::size_at_compile_time<MaxRowsAtCompileTime, MaxColsAtCompileTime>::ret,
    IsVectorAtCompileTime = RowsAtCompileTime == 1 || ColsAtCompileTime == 1,
    Flags = Traits::Flags,
    IsRowMajor = (Flags & RowMajorBit) != 0,
    InnerSizeAtCompileTime = IsVectorAtCompileTime ? SizeAtCompileTime
                             : IsRowMajor          ? ColsAtCompileTime
                                                   : RowsAtCompileTime,
    InnerStrideAtCompileTime = 0,
    OuterStrideAtCompileTime = 0,
    IsPlainObjectBase = 0
  };

  using PlainMatrix = Matrix<Scalar, RowsAtCompileTime, ColsAtCompileTime, IsRowMajor ? RowMajor : ColMajor,
                             MaxRowsAtCompileTime, MaxColsAtCompileTime>;
  using PlainArray = Array<Scalar, RowsAtCompileTime, ColsAtCompileTime, IsRowMajor ? RowMajor : ColMajor,
                           MaxRowsAtCompileTime, MaxColsAtCompileTime>;
  using PlainObject =
      std::conditional_t<std::is_same_v<typename Traits::XprKind, MatrixXpr>, PlainMatrix, PlainArray>;
  using ConstantReturnType = CwiseNullaryOp<internal::scalar_constant_op<Scalar>, PlainObject>;
  using EvalReturnType = const PlainObject;

  Index outerSize() const { return IsVectorAtCompileTime ? 1 : IsRowMajor ? this->rows() : this->cols(); }
  Index innerSize() const {
    return IsVectorAtCompileTime ? this->size() : IsRowMajor ? this->cols() : this->rows();
  }

  const PlainObject eval() const { return PlainObject(this->derived()); }
  const auto transpose() const { return Transpose<const Derived>(this->derived()); }
  const Derived& conjugate() const
    requires(!NumTraits<Scalar>::IsComplex)
  {
    return this->derived();
  }
  const Derived& real() const
    requires(!NumTraits<Scalar>::IsComplex)
  {
    return this->derived();
  }
  RIDGELINE_UNARY(operator-, opposite)

  template <class To>
  const auto cast() const {
    return ridgeline_warm::unary<internal::scalar_cast_op<Scalar, To>>(this->derived());
  }
  template <class Op>
  const auto unaryExpr(const Op& op = Op()) const {
    return ridgeline_warm::unary<Op>(this->derived(), op);
  }
  template <class Op, class Other>
  const auto binaryExpr(const DenseBase<Other>& other, const Op& op = Op()) const {
    return CwiseBinaryOp<Op, const Derived, const Other>(this->derived(), other.derived(), op);
  }

  template <class Then, class Else>
  const auto select(const DenseBase<Then>& then, const DenseBase<Else>& otherwise) const {
    return Select<Derived, Then, Else>(this->derived(), then.derived(), otherwise.derived());
  }
  template <class Then>
  const auto select(const DenseBase<Then>& then, const typename Then::Scalar& otherwise) const {
    return select(then, Then::PlainObject::Constant(this->rows(), this->cols(), otherwise));
  }
  template <class Else>
  const auto select(const typename Else::Scalar& then, const DenseBase<Else>& otherwise) const {
    return select(Else::PlainObject::Constant(this->rows(), this->cols(), then), otherwise);
  }

  Scalar value() const {
    static_assert((RowsAtCompileTime == 1 || RowsAtCompileTime == Dynamic) &&
                  (ColsAtCompileTime == 1 || ColsAtCompileTime == Dynamic));
    eigen_assert(this->rows() == 1 && this->cols() == 1);
    return this->derived().coeff(0, 0);
  }

  Scalar redux(const auto& combine) const {
    eigen_assert(this->rows() > 0 && this->cols() > 0 && "you are using an empty matrix");
    const internal::evaluator<Derived> entries(this->derived());
    const Index outer_size = IsRowMajor ? this->rows() : this->cols();
    const Index inner_size = IsRowMajor ? this->cols() : this->rows();
    Scalar result = entries.coeff(0, 0);
    for (Index outer = 0; outer < outer_size; ++outer) {
      for (Index inner = outer == 0 ? 1 : 0; inner < inner_size; ++inner) {
        result = combine(result, entries.coeff(IsRowMajor ? outer : inner, IsRowMajor ? inner : outer));
      }
    }
    return result;
  }
  Scalar sum() const {
    return this->size() == 0 ? Scalar(0) : redux(internal::scalar_sum_op<Scalar, Scalar>());
  }
  Scalar mean() const { return redux(internal::scalar_sum_op<Scalar, Scalar>()) / Scalar(this->size()); }
  Scalar minCoeff() const { return redux(ridgeline_warm::Least<Scalar, Scalar>()); }
  Scalar maxCoeff() const { return redux(ridgeline_warm::Greatest<Scalar, Scalar>()); }
  template <int WhatOfNaN>
  Scalar maxCoeff() const {
    return redux(internal::scalar_max_op<Scalar, Scalar, WhatOfNaN>());
  }
  Scalar minCoeff(auto* first, auto*... second) const { return eval().minCoeff(first, second...); }
  Scalar maxCoeff(auto* first, auto*... second) const { return eval().maxCoeff(first, second...); }

  Index count() const {
    const internal::evaluator<Derived> entries(this->derived());
    Index count = 0;
    for (Index col = 0; col < this->cols(); ++col) {
      for (Index row = 0; row < this->rows(); ++row) count += entries.coeff(row, col) ? 1 : 0;
    }
    return count;
  }
  bool all() const { return count() == this->size(); }
  bool any() const { return count() > 0; }

  template <DirectionType Direction>
  const auto subVector(Index i) const {
    return NestByValue<Derived>(this->derived()).template subVector<Direction>(i);
  }
  template <DirectionType Direction>
  Index subVectors() const {
    return Direction == Vertical ? this->cols() : this->rows();
  }

  // clang-format off
  RIDGELINE_PASS_ON(row) RIDGELINE_PASS_ON(col) RIDGELINE_PASS_ON(head) RIDGELINE_PASS_ON(tail)
  RIDGELINE_PASS_ON(segment) RIDGELINE_PASS_ON(block) RIDGELINE_PASS_ON(topRows) RIDGELINE_PASS_ON(bottomRows)
  RIDGELINE_PASS_ON(leftCols) RIDGELINE_PASS_ON(rightCols) RIDGELINE_PASS_ON(middleRows) RIDGELINE_PASS_ON(middleCols)
  RIDGELINE_PASS_ON(topLeftCorner) RIDGELINE_PASS_ON(bottomRightCorner) RIDGELINE_PASS_ON(rowwise) RIDGELINE_PASS_ON(colwise)
  RIDGELINE_PASS_ON(replicate) RIDGELINE_PASS_ON(reverse) RIDGELINE_PASS_ON(reshaped) RIDGELINE_PASS_ON(format)
  RIDGELINE_EVALUATE_FIRST(prod) RIDGELINE_EVALUATE_FIRST(hasNaN) RIDGELINE_EVALUATE_FIRST(allFinite)
  RIDGELINE_EVALUATE_FIRST(isZero) RIDGELINE_EVALUATE_FIRST(isApprox) RIDGELINE_EVALUATE_FIRST(isConstant)
  RIDGELINE_EVALUATE_FIRST(isMuchSmallerThan)
  // clang-format on
};

}  // namespace Eigen
