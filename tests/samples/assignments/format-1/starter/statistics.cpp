// Replace each function's two lines with your own code. The header has the formulas.
#include <stdexcept>
#include <tuple>

#include "homework.hpp"

namespace homework {

double mean(const Vector& x) {
  std::ignore = x;
  throw std::logic_error("mean is not written yet");
}

double variance(const Vector& x) {
  std::ignore = x;
  throw std::logic_error("variance is not written yet");
}

Vector moving_average(const Vector& x, int window) {
  std::ignore = std::tie(x, window);
  throw std::logic_error("moving_average is not written yet");
}

}  // namespace homework
