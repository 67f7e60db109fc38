// How well a fit does on the data that it has seen, and on data that it has not.
#pragma once

#include "overfitting.hpp"

namespace overfitting {

struct Errors {
  double train;
  double validation;
};

// Fits `train`, and measures that one model on both sets.
Errors errors_of_fit(const Data& train, const Data& validation, int degree, double lambda);

}  // namespace overfitting
