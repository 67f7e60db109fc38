// Has the precompiled header hold the classes of the commonest Eigen expressions, each with its hundreds of
// members. Nothing is called: g++ would instantiate a function's body again for every file.
#pragma once

#include <Eigen/Dense>
#include <type_traits>

namespace ridgeline_warm::common_types {

template <class... T>
std::bool_constant<((sizeof(T) > 0) && ...)> complete(const T&...);

template <class M, class V>
auto of(M& m, V& v, const Eigen::MatrixXd& a, const Eigen::VectorXd& b)
    -> decltype(complete(m * v, m* v - b, a* v - b, m.transpose(), m.transpose() * v, a.transpose() * v,
                         m.transpose() * m, a.transpose() * (a * v - b), v.cwiseAbs(), v.cwiseAbs2(),
                         (a * v - b).cwiseAbs2(), v.tail(1).cwiseAbs2(), v.tail(1), 1.0 * v.tail(1), m.col(0),
                         1.0 * m.col(0), m.row(0), m.diagonal(), m.diagonal().array(), 1.0 * v, v * 1.0,
                         v / 1.0, v + b, v - b, v - 1.0 * b, v.array(), v.array().exp(), v.asDiagonal(),
                         V::Zero(1), M::Identity(1, 1), 1.0 * M::Identity(1, 1)));

template <class M, class V>
constexpr bool kHeld = decltype(of(std::declval<M&>(), std::declval<V&>(), {}, {}))::value;

static_assert(kHeld<Eigen::MatrixXd, Eigen::VectorXd>);
static_assert(kHeld<const Eigen::MatrixXd, const Eigen::VectorXd>);

}  // namespace ridgeline_warm::common_types
