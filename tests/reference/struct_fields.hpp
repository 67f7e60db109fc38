// What the grader generates ahead of a cases.cpp, for the structs that are arguments. With it, those files
// compile outside the grader too.
#pragma once

#include <tuple>

#include "logistic.hpp"
#include "overfitting.hpp"
#include "ridge.hpp"
#include "runner/convert.hpp"

template <>
inline constexpr auto ridgeline::kFieldsOf<ridge::Stop> =
    std::make_tuple(&ridge::Stop::max_iterations, &ridge::Stop::tolerance);
template <>
inline constexpr auto ridgeline::kFieldsOf<logistic::Stop> =
    std::make_tuple(&logistic::Stop::max_iterations, &logistic::Stop::tolerance);
template <>
inline constexpr auto ridgeline::kFieldsOf<overfitting::Data> =
    std::make_tuple(&overfitting::Data::x, &overfitting::Data::y);
