#include "horner.hpp"
#include "overfitting.hpp"

namespace overfitting {

Matrix standardize(const Matrix& train, const Matrix& other) {
  Eigen::RowVectorXd mean = train.colwise().mean();
  Eigen::RowVectorXd sd = (train.rowwise() - mean).array().square().colwise().mean().sqrt();
  mean = (sd.array() == 0.0).select(0.0, mean);
  sd = (sd.array() == 0.0).select(1.0, sd);
  return (other.rowwise() - mean).array().rowwise() / sd.array();
}

double cross_validate(const Data& data, int degree, double lambda, int folds) {
  const int m = data.x.size();
  const Eigen::ArrayXi fold = Eigen::ArrayXi::LinSpaced(m, 0, m - 1).unaryExpr([folds](int i) { return i % folds; });
  Eigen::ArrayXd held_out = Eigen::ArrayXd::Zero(m);
  for (int f = 0; f < folds; ++f) {
    Eigen::VectorXi rest((fold != f).count());
    for (int i = 0, k = 0; i < m; ++i)
      if (fold[i] != f) rest[k++] = i;
    const Vector theta = fit_polynomial({data.x(rest), data.y(rest)}, degree, lambda);
    held_out = (fold == f).select(horner(theta, data.x), held_out);
  }
  return std::sqrt((held_out - data.y.array()).square().mean());
}

double select_lambda(const Data& data, int degree, const Vector& lambdas, int folds) {
  const Vector scores = lambdas.unaryExpr([&](double l) { return cross_validate(data, degree, l, folds); });
  Eigen::Index best;
  scores.minCoeff(&best);
  return lambdas[best];
}

Vector fit_and_predict(const Data& train, const Vector& x) {
  const Vector lambdas = Eigen::pow(10.0, Eigen::ArrayXd::LinSpaced(7, -6.0, 0.0));
  Matrix scores(9, lambdas.size());
  for (int d = 0; d < scores.rows(); ++d)
    for (int k = 0; k < scores.cols(); ++k) scores(d, k) = cross_validate(train, d + 1, lambdas[k], 10);
  Eigen::Index row, col;
  scores.minCoeff(&row, &col);
  return horner(fit_polynomial(train, row + 1, lambdas[col]), x).matrix();
}

}  // namespace overfitting
