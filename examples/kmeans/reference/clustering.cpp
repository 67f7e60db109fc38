#include "kmeans.hpp"

namespace kmeans {

Matrix farthest_first(const Matrix& X, int k) {
  Matrix centres(k, X.cols());
  centres.row(0) = X.row(0);
  for (int j = 1; j < k; ++j) {
    const auto gap = [&](int i) {
      return (centres.topRows(j).rowwise() - X.row(i)).rowwise().squaredNorm().minCoeff();
    };
    int farthest = 0;
    for (int i = 1; i < X.rows(); ++i)
      if (gap(i) > gap(farthest)) farthest = i;
    centres.row(j) = X.row(farthest);
  }
  return centres;
}

Clustering lloyd(const Matrix& X, const Matrix& initial, int max_iterations) {
  Matrix centres = initial;
  Labels labels = assign_labels(X, centres);
  std::vector<double> history{inertia(X, labels, centres)};
  for (int t = 0; t < max_iterations; ++t) {
    const Labels before = labels;
    centres = update_centres(X, before, centres);
    labels = assign_labels(X, centres);
    history.push_back(inertia(X, labels, centres));
    if (labels == before) break;
  }
  return {centres, labels, history};
}

}  // namespace kmeans
