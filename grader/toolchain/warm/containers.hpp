// The standard library, and printing.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <random>
#include <string>
#include <vector>

#include "toolchain/warm/operands.hpp"

namespace ridgeline_warm {

template <class T>
void use_vector_of(const T& item) {
  std::vector<T> items{item, item};
  std::vector<T> sized(1);
  const std::vector<T> filled(1, item);
  items.push_back(item);
  items.push_back(T(item));
  items.emplace_back(item);
  items.emplace_back(T(item));
  items.reserve(1);
  items.resize(1);
  items.assign(1, item);
  items.pop_back();
  items.erase(items.begin());
  items = filled;
  sized = std::move(items);
  keep(std::vector<T>(filled), std::vector<T>(), filled[0], sized[0], filled.at(0), sized.at(0),
       filled.size(), filled.empty());
  keep(filled.front(), filled.back(), sized.front(), sized.back());
  for (const auto& entry : filled) keep(entry);
  for (auto&& entry : sized) keep(entry);
}

template <class T>
void use_numbers(std::vector<T>& numbers, const std::vector<T>& fixed) {
  std::sort(numbers.begin(), numbers.end());
  std::sort(numbers.begin(), numbers.end(), std::greater<T>());
  std::iota(numbers.begin(), numbers.end(), 0);
  std::reverse(numbers.begin(), numbers.end());
  keep(std::accumulate(fixed.begin(), fixed.end(), 0.0),
       std::accumulate(numbers.begin(), numbers.end(), 0.0));
  keep(std::min_element(numbers.begin(), numbers.end()) - numbers.begin(),
       *std::max_element(numbers.begin(), numbers.end()));
  const T number{};
  keep(std::min(number, number), std::max(number, number), std::clamp(number, number, number),
       std::pow(1.0, number), std::sqrt(number));
  keep(std::max({number, number}), std::to_string(number), std::pair(number, number));
  std::swap(numbers[0], numbers[1]);
}

inline void standard_library(Operands& o, std::vector<double>& reals, std::vector<int>& integers,
                             std::vector<Index>& indices) {
  const auto hold = [](const auto& item) { use_vector_of(item); };
  each(hold, o.s, o.i, o.n, true, reals, o.cv, o.cm);
  use_numbers(reals, reals);
  use_numbers(integers, integers);
  use_numbers(indices, indices);
  keep(std::function<double(double)>()(o.s), std::function<double(const V&)>()(o.cv),
       std::function<V(const V&)>()(o.cv));
  keep(std::pair<V, V>(o.cv, o.cv), std::string("a") + "b" + std::string("c"));
  std::mt19937 random(1);
  keep(std::normal_distribution<double>()(random), std::uniform_real_distribution<double>()(random));
  std::shuffle(integers.begin(), integers.end(), random);
  std::cout << std::setw(1) << std::setprecision(1) << o.cm << o.cv << o.cr << o.v.transpose()
            << o.cv.transpose() << std::endl;
}

}  // namespace ridgeline_warm
