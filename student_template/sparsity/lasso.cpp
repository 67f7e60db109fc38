// Replace each function's two lines with your own code. sparsity.hpp has the formulas.
#include <cmath>
#include <stdexcept>
#include <tuple>

#include "sparsity.hpp"

namespace sparsity {

// The best weights for q = 1, with exact zeros, and the objective at w = 0 and after every update.
Fit lasso(const Matrix& X, const Vector& y, double lambda) {
  std::ignore = std::tie(X, y, lambda);
  throw std::logic_error("lasso is not written yet");
}

// The least λ at which every weight of the lasso is zero.
double lambda_max(const Matrix& X, const Vector& y) {
  std::ignore = std::tie(X, y);
  throw std::logic_error("lambda_max is not written yet");
}

// One row per weight, and one column per λ, in the order given.
Matrix lasso_path(const Matrix& X, const Vector& y, const Vector& lambdas) {
  std::ignore = std::tie(X, y, lambdas);
  throw std::logic_error("lasso_path is not written yet");
}

// The best fit when each weight pays l1|wⱼ| + l2 wⱼ².
Vector elastic_net(const Matrix& X, const Vector& y, double l1, double l2) {
  std::ignore = std::tie(X, y, l1, l2);
  throw std::logic_error("elastic_net is not written yet");
}

// The best classifier when each weight pays λ|wⱼ|. The cross-entropy is summed, and y is 0 or 1.
Vector logistic_lasso(const Matrix& X, const Vector& y, double lambda) {
  std::ignore = std::tie(X, y, lambda);
  throw std::logic_error("logistic_lasso is not written yet");
}

}  // namespace sparsity
