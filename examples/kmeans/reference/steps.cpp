#include "kmeans.hpp"

namespace kmeans {

Labels assign_labels(const Matrix& X, const Matrix& centres) {
  Labels labels(X.rows());
  for (int i = 0; i < X.rows(); ++i) {
    const auto distance = [&](int j) { return (X.row(i) - centres.row(j)).squaredNorm(); };
    int nearest = 0;
    for (int j = 1; j < centres.rows(); ++j)
      if (distance(j) < distance(nearest)) nearest = j;
    labels[i] = nearest;
  }
  return labels;
}

Matrix update_centres(const Matrix& X, const Labels& labels, const Matrix& previous) {
  Matrix sums = Matrix::Zero(previous.rows(), previous.cols());
  std::vector<int> counts(previous.rows());
  for (int i = 0; i < X.rows(); ++i) {
    sums.row(labels[i]) += X.row(i);
    counts[labels[i]] += 1;
  }
  Matrix centres = previous;
  for (int j = 0; j < centres.rows(); ++j)
    if (counts[j] > 0) centres.row(j) = sums.row(j) / counts[j];
  return centres;
}

double inertia(const Matrix& X, const Labels& labels, const Matrix& centres) {
  double total = 0;
  for (int i = 0; i < X.rows(); ++i) total += (X.row(i) - centres.row(labels[i])).squaredNorm();
  return total;
}

}  // namespace kmeans
