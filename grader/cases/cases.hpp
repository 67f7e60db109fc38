// What an assignment's cases.cpp is written with:
//
//   void ridgeline::define_cases(Cases& cases) {
//     cases.check("mean", statistics::mean).add("a single entry", [](Draw& draw) {
//       return std::tuple{draw.normal_vector(1)};
//     });
//   }
//
// Each case is drawn once for the public set and once for the hidden one, from a stream of its own. A case
// may call the header's functions, and gets the reference's.
#pragma once

#include <functional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "cases/draw.hpp"
#include "runner/convert.hpp"

namespace ridgeline {

// A case for `compare: held_out`: the arguments, and the truth that the result is measured against.
template <class Inputs, class Truth>
struct WithTruth {
  Inputs inputs;
  Truth truth;
};
template <class Inputs, class Truth>
WithTruth(Inputs, Truth) -> WithTruth<Inputs, Truth>;

template <class Inputs>
Inputs inputs_of(Inputs drawn);
template <class Inputs, class Truth>
Inputs inputs_of(WithTruth<Inputs, Truth> drawn);
template <class Drawn>
using InputsOf = decltype(inputs_of(std::declval<Drawn>()));

struct CaseRecipe {
  std::string check;
  std::string label;
  std::function<Value(Draw&)>
      make;  // a record of the arguments' record, and then of the truth if there is one
};

template <class Function>
class CheckCases {
 public:
  CheckCases(std::string check, std::vector<CaseRecipe>& recipes)
      : check_(std::move(check)), recipes_(&recipes) {}

  // `make` takes a Draw& and returns a std::tuple of the arguments. Students see the label of a hidden case.
  CheckCases& add(const std::string& label, const auto& make) { return repeat(1, label, make); }

  CheckCases& repeat(int copies, const std::string& label, const auto& make) {
    // Here, so that the compiler's trace leads to the line of the case.
    using Drawn = std::invoke_result_t<decltype(make), Draw&>;
    static_assert(
        std::is_same_v<InputsOf<Drawn>, typename Binding<Function>::Inputs>,
        "this case must return a std::tuple of exactly the function's parameter types, in their order: "
        "2.0 for a double, 2 for an int, and Vector(a + b) for an Eigen expression");
    for (int copy = 0; copy < copies; ++copy) {
      recipes_->push_back({check_, label, [make](Draw& draw) { return pack(make(draw)); }});
    }
    return *this;
  }

 private:
  template <class Inputs>
  static Value pack(const Inputs& inputs) {
    const auto record = [](const auto&... input) { return record_value({to_value(input)...}); };
    return record_value({std::apply(record, inputs)});
  }

  template <class Inputs, class Truth>
  static Value pack(const WithTruth<Inputs, Truth>& drawn) {
    Value value = pack(drawn.inputs);
    value.fields.push_back(to_value<typename Binding<Function>::Output>(drawn.truth));
    return value;
  }

  std::string check_;
  std::vector<CaseRecipe>* recipes_;
};

struct Cases {
  std::vector<CaseRecipe> recipes;

  // `id` names a check of assignment.yaml. The function is there to give the cases their types.
  template <class Function>
  CheckCases<Function> check(std::string id, Function& /*function*/) {
    return {std::move(id), recipes};
  }
};

void define_cases(Cases& cases);

}  // namespace ridgeline
