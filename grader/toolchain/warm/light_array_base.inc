// Part of light_bases.hpp: array expressions.

namespace Eigen {

template <typename Derived>
  requires ridgeline_warm::Temporary<Derived>
class ArrayBase<Derived> : public DenseBase<Derived> {
 public:
  using Base = DenseBase<Derived>;
  using Scalar = typename Base::Scalar;
  using Base::operator-;

  const auto matrix() const { return MatrixWrapper<const Derived>(this->derived()); }
  const ArrayBase& array() const { return *this; }

  template <class Other>
  const auto operator&&(const ArrayBase<Other>& other) const {
    static_assert(std::is_same_v<Scalar, bool> && std::is_same_v<typename Other::Scalar, bool>);
    return this->binaryExpr(other, internal::scalar_boolean_and_op());
  }
  template <class Other>
  const auto operator||(const ArrayBase<Other>& other) const {
    static_assert(std::is_same_v<Scalar, bool> && std::is_same_v<typename Other::Scalar, bool>);
    return this->binaryExpr(other, internal::scalar_boolean_or_op());
  }

  // clang-format off
#define RIDGELINE_EITHER(name, ...) RIDGELINE_BINARY(name, ArrayBase, __VA_ARGS__) RIDGELINE_WITH_NUMBER(name, __VA_ARGS__)
#define RIDGELINE_FOR_EACH_OPERATOR(DO)                                                                          \
  DO(operator+, internal::scalar_sum_op) DO(operator-, internal::scalar_difference_op)                           \
  DO(operator*, internal::scalar_product_op) DO(operator/, internal::scalar_quotient_op)                         \
  DO(operator<, ridgeline_warm::Comparing<internal::cmp_LT>::Op) DO(operator<=, ridgeline_warm::Comparing<internal::cmp_LE>::Op) \
  DO(operator>, ridgeline_warm::Comparing<internal::cmp_GT>::Op) DO(operator>=, ridgeline_warm::Comparing<internal::cmp_GE>::Op) \
  DO(operator==, ridgeline_warm::Comparing<internal::cmp_EQ>::Op) DO(operator!=, ridgeline_warm::Comparing<internal::cmp_NEQ>::Op)

  RIDGELINE_FOR_EACH_OPERATOR(RIDGELINE_EITHER)
  RIDGELINE_EITHER(pow, internal::scalar_pow_op)
  RIDGELINE_EITHER(min, ridgeline_warm::Least) RIDGELINE_EITHER(max, ridgeline_warm::Greatest)
  RIDGELINE_EITHER(cwiseMin, ridgeline_warm::Least) RIDGELINE_EITHER(cwiseMax, ridgeline_warm::Greatest)
  RIDGELINE_BINARY(cwiseProduct, ArrayBase, internal::scalar_product_op)
  RIDGELINE_BINARY(cwiseQuotient, ArrayBase, internal::scalar_quotient_op)
  RIDGELINE_UNARY(abs, abs) RIDGELINE_UNARY(abs2, abs2) RIDGELINE_UNARY(sqrt, sqrt) RIDGELINE_UNARY(rsqrt, rsqrt)
  RIDGELINE_UNARY(square, square) RIDGELINE_UNARY(cube, cube) RIDGELINE_UNARY(inverse, inverse) RIDGELINE_UNARY(sign, sign)
  RIDGELINE_UNARY(exp, exp) RIDGELINE_UNARY(expm1, expm1) RIDGELINE_UNARY(log, log) RIDGELINE_UNARY(log1p, log1p)
  RIDGELINE_UNARY(log10, log10) RIDGELINE_UNARY(logistic, logistic) RIDGELINE_UNARY(sin, sin) RIDGELINE_UNARY(cos, cos)
  RIDGELINE_UNARY(tanh, tanh) RIDGELINE_UNARY(cosh, cosh) RIDGELINE_UNARY(round, round) RIDGELINE_UNARY(floor, floor)
  RIDGELINE_UNARY(ceil, ceil) RIDGELINE_UNARY(isNaN, isnan) RIDGELINE_UNARY(isInf, isinf) RIDGELINE_UNARY(isFinite, isfinite)
  RIDGELINE_UNARY(operator!, boolean_not) RIDGELINE_UNARY(cwiseAbs, abs) RIDGELINE_UNARY(cwiseAbs2, abs2)
  RIDGELINE_UNARY(cwiseSqrt, sqrt) RIDGELINE_UNARY(cwiseSign, sign) RIDGELINE_UNARY(cwiseInverse, inverse)
  // clang-format on
};

#define RIDGELINE_REVERSED(name, ...) RIDGELINE_NUMBER_FIRST(name, ArrayBase, __VA_ARGS__)
RIDGELINE_FOR_EACH_OPERATOR(RIDGELINE_REVERSED)

#undef RIDGELINE_REVERSED
#undef RIDGELINE_FOR_EACH_OPERATOR
#undef RIDGELINE_EITHER

}  // namespace Eigen
