// A model object. It frees the intercept by centring, and solves by QR with √λ I stacked under the features.
#pragma once

#include "overfitting.hpp"

class Model {
 public:
  Model(const overfitting::Data& data, int degree, double lambda);

  const Eigen::VectorXd& weights() const { return weights_; }
  Eigen::VectorXd operator()(const Eigen::VectorXd& x) const;
  double error(const overfitting::Data& data) const;

 private:
  Eigen::VectorXd weights_;
};
