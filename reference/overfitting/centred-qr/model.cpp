#include "model.hpp"

#include <cmath>

using Eigen::MatrixXd;
using Eigen::VectorXd;

Model::Model(const overfitting::Data& data, int degree, double lambda) : weights_(degree + 1) {
  weights_(0) = data.y.mean();
  if (degree == 0) return;
  const Eigen::Index m = data.x.size();
  MatrixXd stacked = MatrixXd::Zero(m + degree, degree);
  VectorXd means(degree);
  VectorXd power = data.x;
  for (int j = 0; j < degree; ++j) {
    means(j) = power.mean();
    stacked.col(j).head(m) = power.array() - means(j);
    stacked(m + j, j) = std::sqrt(lambda);
    power = power.cwiseProduct(data.x);
  }
  VectorXd targets = VectorXd::Zero(m + degree);
  targets.head(m) = data.y.array() - weights_(0);
  const VectorXd slopes = stacked.colPivHouseholderQr().solve(targets);
  weights_.tail(degree) = slopes;
  weights_(0) -= means.dot(slopes);
}

VectorXd Model::operator()(const VectorXd& x) const {
  VectorXd values = VectorXd::Zero(x.size());
  for (Eigen::Index j = weights_.size() - 1; j >= 0; --j) values = values.array() * x.array() + weights_(j);
  return values;
}

double Model::error(const overfitting::Data& data) const {
  return ((*this)(data.x) - data.y).norm() / std::sqrt(data.y.size());
}
