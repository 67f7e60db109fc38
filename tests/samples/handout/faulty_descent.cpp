// One function never ends, one overflows the stack, and gradient_descent is left out.
#include "ridge.hpp"

namespace ridge {

double penalized_cost(const Matrix& /*X*/, const Vector& /*y*/, const Vector& /*theta*/, double lambda) {
  volatile double cost = lambda;
  while (cost >= 0) cost = cost + 1;
  return cost;
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  return lambda < 0 ? theta : Vector(2 * penalized_gradient(X, y, theta, lambda));
}

}  // namespace ridge
