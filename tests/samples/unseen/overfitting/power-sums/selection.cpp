#include <math.h>
#include "overfitting.hpp"

namespace overfitting
{

double polyAt(const Vector &theta, double x); // in curves.cpp

Matrix standardize(const Matrix &train, const Matrix &other)
{
  int m = train.rows();
  Matrix out(other.rows(), other.cols());
  for (int j = 0; j < train.cols(); j++)
  {
    double mean = 0, var = 0;
    for (int i = 0; i < m; i++)
      mean += train(i, j);
    mean /= m;
    for (int i = 0; i < m; i++)
      var += (train(i, j) - mean) * (train(i, j) - mean);
    double dev = sqrt(var / m);
    for (int i = 0; i < other.rows(); i++)
    {
      if (dev < 1e-12)
        out(i, j) = other(i, j);
      else
        out(i, j) = (other(i, j) - mean) / dev;
    }
  }
  return out;
}

double cross_validate(const Data &data, int degree, double lambda, int folds)
{
  int m = data.x.size();
  std::vector<int> foldOf(m), count(folds, 0);
  for (int i = 0; i < m; i++)
  {
    foldOf[i] = i % folds;
    count[foldOf[i]]++;
  }
  double total = 0;
  for (int f = 0; f < folds; f++)
  {
    Data rest = {Vector(m - count[f]), Vector(m - count[f])};
    int at = 0;
    for (int i = 0; i < m; i++)
    {
      if (foldOf[i] == f)
        continue;
      rest.x[at] = data.x[i];
      rest.y[at] = data.y[i];
      at++;
    }
    Vector theta = fit_polynomial(rest, degree, lambda);
    for (int i = 0; i < m; i++)
      if (foldOf[i] == f)
        total += pow(polyAt(theta, data.x[i]) - data.y[i], 2);
  }
  return sqrt(total / m);
}

double select_lambda(const Data &data, int degree, const Vector &lambdas, int folds)
{
  double choice = lambdas[0];
  double least = cross_validate(data, degree, choice, folds);
  for (int k = 1; k < lambdas.size(); k++)
  {
    double e = cross_validate(data, degree, lambdas[k], folds);
    if (e < least)
    {
      least = e;
      choice = lambdas[k];
    }
  }
  return choice;
}

// degree 9 is flexible enough, lambda does the rest
Vector fit_and_predict(const Data &train, const Vector &x)
{
  int degree = 9;
  Vector lambdas(15);
  for (int k = 0; k < 15; k++)
    lambdas[k] = pow(10, -6 + 0.5 * k);
  double lambda = select_lambda(train, degree, lambdas, 10);
  Vector theta = fit_polynomial(train, degree, lambda);
  Vector out(x.size());
  for (int i = 0; i < x.size(); i++)
    out[i] = polyAt(theta, x[i]);
  return out;
}

}
