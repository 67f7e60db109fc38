// Replace each function's two lines with your own code. overfitting.hpp has the formulas.
#include <cmath>
#include <stdexcept>
#include <tuple>

#include "overfitting.hpp"

namespace overfitting {

// The columns of other, shifted and scaled by the statistics of train.
Matrix standardize(const Matrix& train, const Matrix& other) {
  std::ignore = std::tie(train, other);
  throw std::logic_error("standardize is not written yet");
}

// The RMS error when each row is predicted by a fit that has not seen its fold.
double cross_validate(const Data& data, int degree, double lambda, int folds) {
  std::ignore = std::tie(data, degree, lambda, folds);
  throw std::logic_error("cross_validate is not written yet");
}

// The λ that cross-validates best.
double select_lambda(const Data& data, int degree, const Vector& lambdas, int folds) {
  std::ignore = std::tie(data, degree, lambdas, folds);
  throw std::logic_error("select_lambda is not written yet");
}

// Your best guess at the curve behind train, at each x. The model is yours to choose.
Vector fit_and_predict(const Data& train, const Vector& x) {
  std::ignore = std::tie(train, x);
  throw std::logic_error("fit_and_predict is not written yet");
}

}  // namespace overfitting
