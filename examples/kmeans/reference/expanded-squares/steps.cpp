// Rounds differently from the reference: it expands ‖x − μ‖² into ‖x‖² − 2 x·μ + ‖μ‖², and keeps running
// means.
#include <algorithm>

#include "kmeans.hpp"

namespace kmeans {

Labels assign_labels(const Matrix& X, const Matrix& centres) {
  Labels labels;
  for (const auto& x : X.rowwise()) {
    const Eigen::VectorXd scores = centres.rowwise().squaredNorm() - 2 * centres * x.transpose();
    labels.push_back(std::ranges::min_element(scores) - scores.begin());
  }
  return labels;
}

Matrix update_centres(const Matrix& X, const Labels& labels, const Matrix& previous) {
  Matrix means = previous;
  std::vector<int> seen(previous.rows());
  for (int i = 0; i < X.rows(); ++i) {
    const int j = labels[i];
    means.row(j) += (X.row(i) - means.row(j)) / ++seen[j];
  }
  return means;
}

double inertia(const Matrix& X, const Labels& labels, const Matrix& centres) {
  Matrix own(X.rows(), X.cols());
  for (int i = 0; i < X.rows(); ++i) own.row(i) = centres.row(labels[i]);
  return X.squaredNorm() - 2 * X.cwiseProduct(own).sum() + own.squaredNorm();
}

}  // namespace kmeans
