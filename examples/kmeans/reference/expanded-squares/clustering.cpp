#include <algorithm>
#include <limits>
#include <utility>

#include "kmeans.hpp"

namespace kmeans {

Matrix farthest_first(const Matrix& X, int k) {
  Matrix centres(k, X.cols());
  std::vector<double> gaps(X.rows(), std::numeric_limits<double>::infinity());
  for (auto centre : centres.rowwise()) {
    centre = X.row(std::ranges::max_element(gaps) - gaps.begin());
    for (int i = 0; i < X.rows(); ++i) gaps[i] = std::min(gaps[i], (X.row(i) - centre).norm());
  }
  return centres;
}

Clustering lloyd(const Matrix& X, const Matrix& initial, int max_iterations) {
  Clustering result{initial, {}, {}};
  while (true) {
    const Labels before = std::exchange(result.labels, assign_labels(X, result.centres));
    result.history.push_back(inertia(X, result.labels, result.centres));
    if (result.labels == before || std::cmp_greater(result.history.size(), max_iterations)) return result;
    result.centres = update_centres(X, result.labels, result.centres);
  }
}

}  // namespace kmeans
