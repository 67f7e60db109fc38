#include <cmath>
#include "logistic.hpp"

namespace logistic {

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha, const Stop& stop) {
  int m = X.rows();
  Fit fit;
  fit.theta = start;
  fit.history.push_back(penalized_cost(X, y, start, lambda));
  for (int t = 0; t < stop.max_iterations; t++) {
    Vector h = sigmoid(X * fit.theta);
    for (int j = 0; j < X.cols(); j++) {
      double sum = 0;
      for (int i = 0; i < m; i++) {
        sum += (h(i) - y(i)) * X(i, j);
      }
      if (j == 0) {
        fit.theta(j) = fit.theta(j) - alpha / m * sum;
      } else {
        fit.theta(j) = fit.theta(j) - alpha / m * sum - alpha * lambda / m * fit.theta(j);
      }
    }
    double E = penalized_cost(X, y, fit.theta, lambda);
    double change = fit.history.back() - E;
    fit.history.push_back(E);
    if (fabs(change) < stop.tolerance) {
      break;
    }
  }
  return fit;
}

Fit newton(const Matrix& X, const Vector& y, const Vector& start, double lambda, const Stop& stop) {
  Fit out;
  out.theta = start;
  out.history.push_back(penalized_cost(X, y, start, lambda));
  for (int t = 0; t < stop.max_iterations; t++) {
    Matrix H = penalized_hessian(X, out.theta, lambda);
    Vector grad = penalized_gradient(X, y, out.theta, lambda);
    out.theta = out.theta - H.inverse() * grad;
    out.history.push_back(penalized_cost(X, y, out.theta, lambda));
    if (fabs(out.history[t] - out.history[t + 1]) < stop.tolerance) {
      break;
    }
  }
  return out;
}

}
