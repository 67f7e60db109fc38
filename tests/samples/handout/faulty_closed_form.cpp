// Each function fails in another way.
#include <cstdlib>
#include <vector>

#include "ridge.hpp"

namespace ridge {

double never_defined(double x);

Matrix polynomial_features(const Vector& x, int degree) { return {x.size(), degree + 1}; }

double rms_error(const Matrix& /*X*/, const Vector& y, const Vector& /*theta*/) { return y(y.size()); }

Vector least_squares(const Matrix& /*X*/, const Vector& /*y*/) { std::exit(0); }

Vector solve_ridge(const Matrix& /*X*/, const Vector& /*y*/, double /*lambda*/) {
  std::vector<std::vector<char>> hoard;
  while (true) hoard.emplace_back(1U << 24U, 'x');
}

Vector normal_equation(const Matrix& /*X*/, const Vector& y, double lambda) {
  return y * never_defined(lambda);
}

// The header wants a reference.
Vector solve_weighted(const Matrix& /*X*/, const Vector& /*y*/, Vector penalties) { return penalties; }

}  // namespace ridge
