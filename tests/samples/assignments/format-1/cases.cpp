// Each case is drawn twice: once for the public set, which students can run, and once for the hidden one.
// It returns a std::tuple of the function's arguments. A student who fails it may be shown its label.
#include "cases/cases.hpp"

#include "homework.hpp"

void ridgeline::define_cases(Cases& cases) {
  cases.check("mean", homework::mean)
      .add("a single value", [](Draw& draw) { return std::tuple{draw.normal_vector(1)}; })
      .repeat(3, "ten values", [](Draw& draw) { return std::tuple{draw.uniform_vector(10, 1, 9)}; });

  cases.check("variance", homework::variance)
      .add("two values", [](Draw& draw) { return std::tuple{draw.uniform_vector(2, 1, 9)}; })
      .add("temperatures",
           [](Draw& draw) { return std::tuple{draw.rows("readings", 12).column("temperature")}; });

  cases.check("moving_average", homework::moving_average)
      .add("a window of 3", [](Draw& draw) { return std::tuple{draw.uniform_vector(12, 1, 9), 3}; })
      .add("a window of 1", [](Draw& draw) { return std::tuple{draw.uniform_vector(4, 1, 9), 1}; })
      .add("a window as long as the data",
           [](Draw& draw) { return std::tuple{draw.uniform_vector(5, 1, 9), 5}; });
}
