// Turns the C++ types of an assignment's header into values, and back.
#pragma once

#include <Eigen/Dense>
#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "values/value.hpp"

namespace ridgeline {

// For each struct of the header, generated code specialises this with a tuple of pointers to its members.
template <class T>
inline constexpr std::nullptr_t kFieldsOf = nullptr;

template <class T>
concept HeaderStruct = !std::is_null_pointer_v<std::remove_cv_t<decltype(kFieldsOf<T>)>>;

template <class T>
concept EigenDense = std::is_base_of_v<Eigen::PlainObjectBase<T>, T>;

template <class T>
Value to_value(const T& item) {
  const auto block = [](Kind kind, auto rows, auto cols, const auto* first) {
    return Value{kind,
                 static_cast<std::uint32_t>(rows),
                 static_cast<std::uint32_t>(cols),
                 std::vector<double>(first, first + (rows * cols)),
                 {}};
  };
  if constexpr (std::is_same_v<T, bool>) {
    return scalar_value(Kind::Flag, item ? 1 : 0);
  } else if constexpr (std::is_enum_v<T>) {
    return scalar_value(Kind::Choice, static_cast<int>(item));
  } else if constexpr (std::is_arithmetic_v<T>) {
    return scalar_value(std::is_integral_v<T> ? Kind::Integer : Kind::Real, static_cast<double>(item));
  } else if constexpr (EigenDense<T>) {
    return block(T::ColsAtCompileTime == 1 ? Kind::Vector : Kind::Matrix, item.rows(), item.cols(),
                 item.data());
  } else if constexpr (HeaderStruct<T>) {
    return std::apply([&](auto... field) { return record_value({to_value(item.*field)...}); }, kFieldsOf<T>);
  } else {
    return block(Kind::List, item.size(), std::size_t{1}, item.data());
  }
}

template <class T>
T from_value(const Value& value) {
  T item{};
  if constexpr (std::is_enum_v<T>) {
    item = static_cast<T>(static_cast<int>(value.numbers[0]));
  } else if constexpr (std::is_arithmetic_v<T>) {
    item = static_cast<T>(value.numbers[0]);
  } else if constexpr (HeaderStruct<T>) {
    std::size_t i = 0;
    const auto fill = [&]<class Field>(Field& field) { field = from_value<Field>(value.fields[i++]); };
    std::apply([&](auto... field) { (fill(item.*field), ...); }, kFieldsOf<T>);
  } else {
    if constexpr (EigenDense<T>) {
      item.resize(value.rows, value.cols);
    } else {
      item.resize(value.rows);
    }
    auto* out = item.data();
    for (const double number : value.numbers) *out++ = static_cast<typename T::value_type>(number);
  }
  return item;
}

template <class Function>
struct Binding;

template <class Result, class... Parameter>
struct Binding<Result(Parameter...)> {
  using Inputs = std::tuple<std::decay_t<Parameter>...>;
  using Output = Result;

  // `function` is a lambda around the real one. Taking its address instead would make the loader demand every
  // function of the header at once, and one missing function would fail every check.
  static Value call(const Arguments& arguments, auto function) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return to_value<Result>(function(from_value<std::decay_t<Parameter>>(arguments[I])...));
    }(std::index_sequence_for<Parameter...>{});
  }
};

}  // namespace ridgeline
