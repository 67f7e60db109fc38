#include <math.h>
#include "overfitting.hpp"

namespace overfitting
{

double polyAt(const Vector &theta, double x)
{
  double y = 0;
  for (int j = 0; j < theta.size(); j++)
    y += theta[j] * pow(x, j);
  return y;
}

// error on the first n rows
double errorOf(const Vector &theta, const Data &d, int n)
{
  double s = 0;
  for (int i = 0; i < n; i++)
  {
    double r = polyAt(theta, d.x[i]) - d.y[i];
    s += r * r;
  }
  return sqrt(s / n);
}

Vector fit_polynomial(const Data &data, int degree, double lambda)
{
  int n = degree + 1;
  // entry (j, k) of X'X is the sum of x^(j+k)
  Matrix A = Matrix::Zero(n, n);
  Vector b = Vector::Zero(n);
  for (int i = 0; i < data.x.size(); i++)
  {
    std::vector<double> p(2 * n, 1.0);
    for (int j = 1; j < 2 * n; j++)
      p[j] = p[j - 1] * data.x[i];
    for (int j = 0; j < n; j++)
    {
      b[j] += p[j] * data.y[i];
      for (int k = 0; k < n; k++)
        A(j, k) += p[j + k];
    }
  }
  for (int j = 1; j < n; j++)
    A(j, j) += lambda;
  return A.partialPivLu().solve(b);
}

Vector weight_norms(const Data &data, int degree, const Vector &lambdas)
{
  Vector out(lambdas.size());
  for (int k = 0; k < lambdas.size(); k++)
  {
    Vector theta = fit_polynomial(data, degree, lambdas[k]);
    double s = 0;
    for (int j = 1; j <= degree; j++)
      s += theta[j] * theta[j];
    out[k] = sqrt(s);
  }
  return out;
}

Curve degree_curve(const Data &train, const Data &validation, int max_degree)
{
  Vector a(max_degree + 1), b(max_degree + 1);
  for (int d = 0; d < max_degree + 1; d++)
  {
    Vector theta = fit_polynomial(train, d, 0);
    a[d] = errorOf(theta, train, train.x.size());
    b[d] = errorOf(theta, validation, validation.x.size());
  }
  return Curve{a, b};
}

Curve lambda_curve(const Data &train, const Data &validation, int degree, const Vector &lambdas)
{
  Vector a(lambdas.size()), b(lambdas.size());
  for (int k = 0; k < lambdas.size(); k++)
  {
    Vector theta = fit_polynomial(train, degree, lambdas[k]);
    a[k] = errorOf(theta, train, train.x.size());
    b[k] = errorOf(theta, validation, validation.x.size());
  }
  return Curve{a, b};
}

Curve learning_curve(const Data &train, const Data &validation, int degree, double lambda, const std::vector<int> &sizes)
{
  int count = sizes.size();
  Vector a(count), b(count);
  for (int s = 0; s < count; s++)
  {
    int n = sizes[s];
    Data first = {Vector(n), Vector(n)};
    for (int i = 0; i < n; i++)
    {
      first.x[i] = train.x[i];
      first.y[i] = train.y[i];
    }
    Vector theta = fit_polynomial(first, degree, lambda);
    a[s] = errorOf(theta, train, n);
    b[s] = errorOf(theta, validation, validation.x.size());
  }
  return Curve{a, b};
}

BiasVariance bias_variance(const Matrix &predictions, const Vector &truth)
{
  int models = predictions.rows(), points = predictions.cols();
  BiasVariance bv = {0, 0};
  for (int p = 0; p < points; p++)
  {
    double avg = 0, spread = 0;
    for (int k = 0; k < models; k++)
      avg += predictions(k, p);
    avg /= models;
    for (int k = 0; k < models; k++)
      spread += (predictions(k, p) - avg) * (predictions(k, p) - avg);
    bv.bias_squared += (avg - truth[p]) * (avg - truth[p]) / points;
    bv.variance += spread / models / points;
  }
  return bv;
}

}
