// Part of light_bases.hpp: matrix expressions.

namespace Eigen {

template <typename Derived>
  requires ridgeline_warm::Temporary<Derived>
class MatrixBase<Derived> : public DenseBase<Derived> {
 public:
  using Base = DenseBase<Derived>;
  using Scalar = typename Base::Scalar;
  using Base::operator-;

  const auto array() const { return ArrayWrapper<const Derived>(this->derived()); }
  const MatrixBase& matrix() const { return *this; }
  const auto adjoint() const
    requires(!NumTraits<Scalar>::IsComplex)
  {
    return this->transpose();
  }
  const auto asDiagonal() const { return DiagonalWrapper<const Derived>(this->derived()); }

  const auto inverse() const {
    static_assert(!NumTraits<Scalar>::IsInteger);
    eigen_assert(this->rows() == this->cols() && "the matrix must be square");
    return Inverse<Derived>(this->derived());
  }

  template <class Other>
  const auto operator*(const MatrixBase<Other>& other) const {
    constexpr int kLeft = Derived::ColsAtCompileTime;
    constexpr int kRight = Other::RowsAtCompileTime;
    static_assert(kLeft == Dynamic || kRight == Dynamic || kLeft == kRight);
    return Product<Derived, Other>(this->derived(), other.derived());
  }
  template <class Other>
  const auto operator*(const DiagonalBase<Other>& diagonal) const {
    return Product<Derived, Other, LazyProduct>(this->derived(), diagonal.derived());
  }

  template <class Other>
  const auto lazyProduct(const MatrixBase<Other>& other) const {
    return Product<Derived, Other, LazyProduct>(this->derived(), other.derived());
  }

  template <class Other>
  Scalar dot(const MatrixBase<Other>& other) const {
    static_assert(Derived::IsVectorAtCompileTime && Other::IsVectorAtCompileTime);
    eigen_assert(this->size() == other.size());
    return internal::dot_nocheck<Derived, Other>::run(*this, other);
  }
  auto squaredNorm() const { return cwiseAbs2().sum(); }
  auto norm() const { return numext::sqrt(squaredNorm()); }
  template <int P>
  auto lpNorm() const {
    return this->eval().template lpNorm<P>();
  }
  template <class Other>
  bool operator==(const MatrixBase<Other>& other) const {
    return cwiseEqual(other).all();
  }

  // clang-format off
  RIDGELINE_BINARY(operator+, MatrixBase, internal::scalar_sum_op)
  RIDGELINE_BINARY(operator-, MatrixBase, internal::scalar_difference_op)
  RIDGELINE_BINARY(cwiseProduct, MatrixBase, internal::scalar_product_op)
  RIDGELINE_BINARY(cwiseQuotient, MatrixBase, internal::scalar_quotient_op)
  RIDGELINE_BINARY(cwiseMin, MatrixBase, ridgeline_warm::Least)
  RIDGELINE_BINARY(cwiseMax, MatrixBase, ridgeline_warm::Greatest)
  RIDGELINE_BINARY(cwiseEqual, MatrixBase, ridgeline_warm::Comparing<internal::cmp_EQ>::Op)
  RIDGELINE_WITH_NUMBER(operator*, internal::scalar_product_op)
  RIDGELINE_WITH_NUMBER(operator/, internal::scalar_quotient_op)
  RIDGELINE_WITH_NUMBER(cwiseMin, ridgeline_warm::Least)
  RIDGELINE_WITH_NUMBER(cwiseMax, ridgeline_warm::Greatest)
  RIDGELINE_UNARY(cwiseAbs, abs) RIDGELINE_UNARY(cwiseAbs2, abs2) RIDGELINE_UNARY(cwiseSqrt, sqrt)
  RIDGELINE_UNARY(cwiseSign, sign) RIDGELINE_UNARY(cwiseInverse, inverse)
  RIDGELINE_PASS_ON(diagonal) RIDGELINE_PASS_ON_TEMPLATE(triangularView) RIDGELINE_PASS_ON_TEMPLATE(selfadjointView)
  RIDGELINE_EVALUATE_FIRST(ldlt) RIDGELINE_EVALUATE_FIRST(llt) RIDGELINE_EVALUATE_FIRST(lu)
  RIDGELINE_EVALUATE_FIRST(partialPivLu) RIDGELINE_EVALUATE_FIRST(fullPivLu) RIDGELINE_EVALUATE_FIRST(householderQr)
  RIDGELINE_EVALUATE_FIRST(colPivHouseholderQr) RIDGELINE_EVALUATE_FIRST(fullPivHouseholderQr)
  RIDGELINE_EVALUATE_FIRST(completeOrthogonalDecomposition) RIDGELINE_EVALUATE_FIRST(jacobiSvd)
  RIDGELINE_EVALUATE_FIRST(bdcSvd) RIDGELINE_EVALUATE_FIRST(eigenvalues) RIDGELINE_EVALUATE_FIRST(operatorNorm)
  RIDGELINE_EVALUATE_FIRST(determinant) RIDGELINE_EVALUATE_FIRST(trace) RIDGELINE_EVALUATE_FIRST(normalized)
  RIDGELINE_EVALUATE_FIRST(stableNorm)
  // clang-format on
};

RIDGELINE_NUMBER_FIRST(operator*, MatrixBase, internal::scalar_product_op)

}  // namespace Eigen
