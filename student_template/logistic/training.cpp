// Replace each function's two lines with your own code. logistic.hpp has the formulas.
#include <cmath>
#include <stdexcept>
#include <tuple>

#include "logistic.hpp"

namespace logistic {

// The last weights, and the penalized cost at the start and after every update.
Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
  std::ignore = std::tie(X, y, start, lambda, alpha, stop);
  throw std::logic_error("gradient_descent is not written yet");
}

// The same record, with Newton's full step as the update.
Fit newton(const Matrix& X, const Vector& y, const Vector& start, double lambda, const Stop& stop) {
  std::ignore = std::tie(X, y, start, lambda, stop);
  throw std::logic_error("newton is not written yet");
}

}  // namespace logistic
