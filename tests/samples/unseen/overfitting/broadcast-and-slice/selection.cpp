#include "poly.hpp"

namespace overfitting {

Matrix standardize(const Matrix& train, const Matrix& other) {
  using Row = Eigen::Array<double, 1, Eigen::Dynamic>;
  const Row mu = train.colwise().mean();
  const Row sigma = (train.array().rowwise() - mu).square().colwise().mean().sqrt();
  const Row shift = (sigma > 0.0).select(mu, 0.0);
  const Row scale = (sigma > 0.0).select(sigma, 1.0);
  return (other.array().rowwise() - shift).rowwise() / scale;
}

double cross_validate(const Data& data, int degree, double lambda, int folds) {
  Vector held_out(data.y.size());
  for (int fold = 0; fold < folds; ++fold) {
    std::vector<int> in, out;
    for (int i = 0; i < data.y.size(); ++i) (i % folds == fold ? out : in).push_back(i);
    const Vector theta = fit_polynomial({data.x(in), data.y(in)}, degree, lambda);
    held_out(out) = poly::evaluate(theta, data.x(out));
  }
  return std::sqrt((held_out - data.y).array().square().mean());
}

double select_lambda(const Data& data, int degree, const Vector& lambdas, int folds) {
  const Vector scores = lambdas.unaryExpr([&](double l) { return cross_validate(data, degree, l, folds); });
  Eigen::Index best;
  scores.minCoeff(&best);
  return lambdas[best];
}

Vector fit_and_predict(const Data& train, const Vector& x) {
  constexpr int kDegrees = 10;
  const Vector grid = Eigen::ArrayXd::LinSpaced(9, -14.0, 1.0).exp();
  Matrix scores(kDegrees, grid.size());
  for (int d = 0; d < kDegrees; ++d) {
    for (int k = 0; k < grid.size(); ++k) scores(d, k) = cross_validate(train, d, grid[k], 10);
  }
  int degree, k;
  scores.minCoeff(&degree, &k);
  return poly::evaluate(fit_polynomial(train, degree, grid[k]), x);
}

}  // namespace overfitting
