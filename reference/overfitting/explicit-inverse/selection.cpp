#include "polynomial.hpp"

namespace overfitting {

Matrix standardize(const Matrix& train, const Matrix& other) {
  Eigen::RowVectorXd mean = train.colwise().mean();
  Eigen::RowVectorXd deviation = (train.rowwise() - mean).colwise().norm() / std::sqrt(train.rows());
  for (int j = 0; j < train.cols(); ++j) {
    if (deviation(j) > 1e-8) continue;
    mean(j) = 0;
    deviation(j) = 1;
  }
  return (other.rowwise() - mean).array().rowwise() / deviation.array();
}

// A row of zeros in X has no say in the fit.
double cross_validate(const Data& data, int degree, double lambda, int folds) {
  const Matrix all = powers(data.x, degree + 1);
  Matrix D = Matrix::Identity(degree + 1, degree + 1);
  D(0, 0) = 0;
  Vector predictions(data.y.size());
  for (int fold = 0; fold < folds; ++fold) {
    Matrix X = all;
    for (int i = fold; i < X.rows(); i += folds) X.row(i).setZero();
    const Vector fitted = all * ((X.transpose() * X + lambda * D).inverse() * (X.transpose() * data.y));
    for (int i = fold; i < X.rows(); i += folds) predictions(i) = fitted(i);
  }
  return (predictions - data.y).norm() / std::sqrt(data.y.size());
}

double select_lambda(const Data& data, int degree, const Vector& lambdas, int folds) {
  const Vector errors =
      lambdas.unaryExpr([&](double lambda) { return cross_validate(data, degree, lambda, folds); });
  Eigen::Index best = 0;
  errors.minCoeff(&best);
  return lambdas(best);
}

// Chooses λ alone.
Vector fit_and_predict(const Data& train, const Vector& x) {
  Vector lambdas(4);
  lambdas << 1e-4, 1e-3, 1e-2, 1e-1;
  return powers(x, 9) * fit_polynomial(train, 8, select_lambda(train, 8, lambdas, 3));
}

}  // namespace overfitting
