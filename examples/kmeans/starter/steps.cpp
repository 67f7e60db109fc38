// Replace each function's two lines with your own code. The header has the formulas.
#include <stdexcept>
#include <tuple>

#include "kmeans.hpp"

namespace kmeans {

Labels assign_labels(const Matrix& X, const Matrix& centres) {
  std::ignore = std::tie(X, centres);
  throw std::logic_error("assign_labels is not written yet");
}

Matrix update_centres(const Matrix& X, const Labels& labels, const Matrix& previous) {
  std::ignore = std::tie(X, labels, previous);
  throw std::logic_error("update_centres is not written yet");
}

double inertia(const Matrix& X, const Labels& labels, const Matrix& centres) {
  std::ignore = std::tie(X, labels, centres);
  throw std::logic_error("inertia is not written yet");
}

}  // namespace kmeans
