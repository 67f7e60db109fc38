// Replace each function's two lines with your own code. The header has the formulas.
#include <stdexcept>
#include <tuple>

#include "kmeans.hpp"

namespace kmeans {

Matrix farthest_first(const Matrix& X, int k) {
  std::ignore = std::tie(X, k);
  throw std::logic_error("farthest_first is not written yet");
}

Clustering lloyd(const Matrix& X, const Matrix& initial, int max_iterations) {
  std::ignore = std::tie(X, initial, max_iterations);
  throw std::logic_error("lloyd is not written yet");
}

}  // namespace kmeans
