// Lighter base classes for Eigen's temporary expressions.
//
// Each node of an expression is a type of its own, and Eigen gives each one some six hundred member
// functions, whose return types name fifty more. Declaring those is most of what a new expression costs, and
// reading them back is most of what a large precompiled header costs. The nodes themselves stay Eigen's, and
// so does their evaluation. Only their bases are replaced: common members build the same nodes as Eigen's do,
// and rarer ones pass the call to the real bases. Code that needs a member not found here goes to g++, and is
// only slower.
#pragma once

#include "toolchain/warm/shortcuts.hpp"

#ifdef RIDGELINE_EIGEN_INTERNALS_KNOWN

namespace ridgeline_warm {

template <class T>
inline constexpr bool kIsTemporary = false;
template <class Op, class Lhs, class Rhs>
inline constexpr bool kIsTemporary<Eigen::CwiseBinaryOp<Op, Lhs, Rhs>> = true;
template <class Op, class T>
inline constexpr bool kIsTemporary<Eigen::CwiseUnaryOp<Op, T>> = true;
template <class Lhs, class Rhs, int Option>
inline constexpr bool kIsTemporary<Eigen::Product<Lhs, Rhs, Option>> = true;
template <class Decomposition, class Rhs>
inline constexpr bool kIsTemporary<Eigen::Solve<Decomposition, Rhs>> = true;
template <class T>
inline constexpr bool kIsTemporary<Eigen::Inverse<T>> = true;
template <class If, class Then, class Else>
inline constexpr bool kIsTemporary<Eigen::Select<If, Then, Else>> = true;
template <class T, int Rows, int Cols>
inline constexpr bool kIsTemporary<Eigen::Replicate<T, Rows, Cols>> = true;
template <class T, class Op, int Direction>
inline constexpr bool kIsTemporary<Eigen::PartialReduxExpr<T, Op, Direction>> = true;
template <class T>
inline constexpr bool kIsTemporary<Eigen::ArrayWrapper<const T>> = kIsTemporary<T>;
template <class T>
inline constexpr bool kIsTemporary<Eigen::MatrixWrapper<const T>> = kIsTemporary<T>;
template <class T>
inline constexpr bool kIsTemporary<Eigen::Transpose<const T>> = kIsTemporary<T>;

template <class T>
concept Temporary = kIsTemporary<T>;

template <class Op, class T>
auto unary(const T& operand, const Op& op = Op()) {
  return Eigen::CwiseUnaryOp<Op, const T>(operand, op);
}

template <template <class...> class Op, class Lhs, class Rhs>
auto binary(const Lhs& lhs, const Rhs& rhs) {
  return Eigen::CwiseBinaryOp<Op<typename Lhs::Scalar, typename Rhs::Scalar>, const Lhs, const Rhs>(lhs, rhs);
}

// What a number becomes beside this expression.
template <class T>
auto constant_like(const T& shape, typename T::Scalar number) {
  using Scalar = typename T::Scalar;
  using Constant = typename Eigen::internal::plain_constant_type<T, Scalar>::type;
  return Constant(shape.rows(), shape.cols(), Eigen::internal::scalar_constant_op<Scalar>(number));
}

// Eigen refuses a number that would have to be narrowed to the expression's kind.
template <class Number, class Scalar>
concept NumberFor =
    std::is_integral_v<Number> || (std::is_floating_point_v<Number> && std::is_floating_point_v<Scalar>);

template <class A, class B>
using Least = Eigen::internal::scalar_min_op<A, B>;
template <class A, class B>
using Greatest = Eigen::internal::scalar_max_op<A, B>;

template <Eigen::internal::ComparisonName Name>
struct Comparing {
  template <class A, class B>
  using Op = Eigen::internal::scalar_cmp_op<A, B, Name>;
};

}  // namespace ridgeline_warm

// NOLINTBEGIN: Eigen's names and conventions

// Return types are deduced, so that none is worked out unless its function is called.
#define RIDGELINE_UNARY(name, op)                                                      \
  const auto name() const {                                                            \
    return ridgeline_warm::unary<internal::scalar_##op##_op<Scalar>>(this->derived()); \
  }

#define RIDGELINE_BINARY(name, Base, ...)                                         \
  template <class Other>                                                          \
  const auto name(const Base<Other>& other) const {                               \
    return ridgeline_warm::binary<__VA_ARGS__>(this->derived(), other.derived()); \
  }

#define RIDGELINE_WITH_NUMBER(name, ...)                                                                \
  const auto name(const ridgeline_warm::NumberFor<Scalar> auto& number) const {                         \
    return ridgeline_warm::binary<__VA_ARGS__>(this->derived(),                                         \
                                               ridgeline_warm::constant_like(this->derived(), number)); \
  }

#define RIDGELINE_NUMBER_FIRST(name, Base, ...)                                                    \
  template <class Number, ridgeline_warm::Temporary T>                                             \
    requires ridgeline_warm::NumberFor<Number, typename T::Scalar>                                 \
  const auto name(const Number& number, const Base<T>& e) {                                        \
    return ridgeline_warm::binary<__VA_ARGS__>(ridgeline_warm::constant_like(e.derived(), number), \
                                               e.derived());                                       \
  }

// NestByValue changes nothing about an expression, and has the real bases.
#define RIDGELINE_PASS_ON(name)                                      \
  const auto name(auto&&... arguments) const {                       \
    return NestByValue<Derived>(this->derived()).name(arguments...); \
  }

#define RIDGELINE_PASS_ON_TEMPLATE(name)                                         \
  template <int N>                                                               \
  const auto name(auto&&... arguments) const {                                   \
    return NestByValue<Derived>(this->derived()).template name<N>(arguments...); \
  }

// Decompositions copy their input anyway.
#define RIDGELINE_EVALUATE_FIRST(name) \
  auto name(auto&&... arguments) const { return this->eval().name(arguments...); }

#include "toolchain/warm/light_dense_base.inc"

#include "toolchain/warm/light_matrix_base.inc"

#include "toolchain/warm/light_array_base.inc"

#undef RIDGELINE_EVALUATE_FIRST
#undef RIDGELINE_PASS_ON_TEMPLATE
#undef RIDGELINE_PASS_ON
#undef RIDGELINE_NUMBER_FIRST
#undef RIDGELINE_WITH_NUMBER
#undef RIDGELINE_BINARY
#undef RIDGELINE_UNARY

// NOLINTEND

#endif
