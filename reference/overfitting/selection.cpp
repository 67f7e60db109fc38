#include <cmath>
#include <limits>

#include "overfitting.hpp"
#include "ridge.hpp"

namespace overfitting {
namespace {

double mean_of(const Vector& column) { return column.mean(); }

double deviation_of(const Vector& column) {
  const auto m = static_cast<double>(column.size());
  return std::sqrt((column.array() - column.mean()).square().sum() / m);
}

Data rows_of(const Data& data, const std::vector<int>& rows) { return {data.x(rows), data.y(rows)}; }

// Sets aside the rows i with in_fold(i), fits the rest, and returns the residuals of the rows set aside.
Vector held_out_residuals(const Data& data, int degree, double lambda, auto in_fold) {
  std::vector<int> kept;
  std::vector<int> held_out;
  for (int i = 0; i < data.x.size(); ++i) (in_fold(i) ? held_out : kept).push_back(i);
  const Vector theta = fit_polynomial(rows_of(data, kept), degree, lambda);
  const Data unseen = rows_of(data, held_out);
  return ridge::polynomial_features(unseen.x, static_cast<int>(theta.size()) - 1) * theta - unseen.y;
}

// Cross-validation with a fold for each row, at the price of one fit. The fitted values are Hy, where
// H = X (XᵀX + λD)⁻¹ Xᵀ, and leaving row i out divides its residual by 1 − Hᵢᵢ.
double leave_one_out_error(const Matrix& X, const Vector& y, double lambda) {
  Matrix A = X.transpose() * X;
  for (int j = 1; j < A.rows(); ++j) A(j, j) += lambda;
  const Matrix inverse = A.inverse();
  const Matrix y_to_theta = inverse * X.transpose();
  const Matrix H = X * y_to_theta;
  Vector residuals = H * y - y;
  for (int i = 0; i < y.size(); ++i) residuals(i) /= 1 - H(i, i);
  return residuals.norm() / std::sqrt(y.size());
}

double least_by(const Vector& candidates, auto error_with) {
  double best = 0;
  double least = std::numeric_limits<double>::infinity();
  for (const double candidate : candidates) {
    const double error = error_with(candidate);
    if (error >= least) continue;
    least = error;
    best = candidate;
  }
  return best;
}

}  // namespace

// A model learns its weights on train's scale, so any other data must be put on that same scale.
Matrix standardize(const Matrix& train, const Matrix& other) {
  Matrix scaled = other;
  for (int j = 0; j < train.cols(); ++j) {
    const double mean = mean_of(train.col(j));
    const double deviation = deviation_of(train.col(j));
    if (deviation > 0) scaled.col(j) = (other.col(j).array() - mean) / deviation;
  }
  return scaled;
}

double cross_validate(const Data& data, int degree, double lambda, int folds) {
  const auto m = static_cast<int>(data.x.size());
  double squares = 0;
  for (int fold = 0; fold < folds; ++fold) {
    const auto in_fold = [&](int i) { return i % folds == fold; };
    const Vector residuals = held_out_residuals(data, degree, lambda, in_fold);
    squares += residuals.squaredNorm();
  }
  return std::sqrt(squares / m);
}

double select_lambda(const Data& data, int degree, const Vector& lambdas, int folds) {
  const auto score = [&](double lambda) { return cross_validate(data, degree, lambda, folds); };
  return least_by(lambdas, score);
}

// A degree with freedom to spare, and cross-validation to say how much of it the data can pay for. A search
// over the degree too does about a tenth better, so this leaves room for every sensible solution.
Vector fit_and_predict(const Data& train, const Vector& x) {
  constexpr int kDegree = 9;
  Vector strengths(3);
  strengths << 1e-5, 1e-3, 1e-1;
  const Matrix X = ridge::polynomial_features(train.x, kDegree);
  const double chosen =
      least_by(strengths, [&](double lambda) { return leave_one_out_error(X, train.y, lambda); });
  return ridge::polynomial_features(x, kDegree) * ridge::normal_equation(X, train.y, chosen);
}

}  // namespace overfitting
