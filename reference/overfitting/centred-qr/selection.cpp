#include <cmath>
#include <map>
#include <utility>

#include "model.hpp"

using overfitting::Matrix;
using overfitting::Vector;

Matrix overfitting::standardize(const Matrix& train, const Matrix& other) {
  Matrix result = other;
  for (int j = 0; j < train.cols(); ++j) {
    const Vector column = train.col(j);
    if (column.minCoeff() == column.maxCoeff()) continue;
    result.col(j).array() -= column.mean();
    result.col(j) /= std::sqrt(column.squaredNorm() / column.size() - column.mean() * column.mean());
  }
  return result;
}

// The folds' mean squares, weighted by their sizes.
double overfitting::cross_validate(const Data& data, int degree, double lambda, int folds) {
  double mean_square = 0;
  for (int fold = 0; fold < folds; ++fold) {
    std::vector<int> in;
    std::vector<int> out;
    for (int i = 0; i < data.x.size(); ++i) (i % folds == fold ? out : in).push_back(i);
    const double error = Model({data.x(in), data.y(in)}, degree, lambda).error({data.x(out), data.y(out)});
    mean_square += error * error * out.size() / data.x.size();
  }
  return std::sqrt(mean_square);
}

double overfitting::select_lambda(const Data& data, int degree, const Vector& lambdas, int folds) {
  std::map<double, double> by_error;
  for (const double lambda : lambdas) by_error[cross_validate(data, degree, lambda, folds)] = lambda;
  return by_error.begin()->second;
}

// Chooses among a few pairs of degree and λ.
Vector overfitting::fit_and_predict(const Data& train, const Vector& x) {
  std::map<double, std::pair<int, double>> by_error;
  for (const auto& [degree, lambda] : {std::pair{3, 0.01}, std::pair{5, 0.001}, std::pair{7, 0.01}}) {
    by_error[cross_validate(train, degree, lambda, 3)] = {degree, lambda};
  }
  const auto [degree, lambda] = by_error.begin()->second;
  return Model(train, degree, lambda)(x);
}
