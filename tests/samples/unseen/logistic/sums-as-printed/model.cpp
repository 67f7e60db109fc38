#include <cmath>
#include "logistic.hpp"

namespace logistic {

double g(double z) {
  return 1 / (1 + exp(-z));
}

Vector sigmoid(const Vector& z) {
  Vector result(z.size());
  for (int i = 0; i < z.size(); i++) {
    result(i) = g(z(i));
  }
  return result;
}

Matrix map_features(const Vector& u, const Vector& v, int degree) {
  Matrix result(u.size(), 0);
  for (int i = 0; i <= degree; i++) {
    for (int j = 0; j <= i; j++) {
      result.conservativeResize(Eigen::NoChange, result.cols() + 1);
      for (int r = 0; r < u.size(); r++) {
        result(r, result.cols() - 1) = pow(u(r), i - j) * pow(v(r), j);
      }
    }
  }
  return result;
}

Vector predict(const Matrix& X, const Vector& theta) {
  Vector labels = Vector::Zero(X.rows());
  for (int i = 0; i < X.rows(); i++) {
    if (X.row(i).dot(theta) >= 0) {
      labels(i) = 1;
    }
  }
  return labels;
}

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  int m = X.rows();
  double sum = 0;
  for (int i = 0; i < m; i++) {
    double z = X.row(i) * theta;
    // for big |z| use the limit, log(0) gave nan
    if (z > 30) {
      sum += -(1 - y(i)) * z;
    } else if (z < -30) {
      sum += y(i) * z;
    } else {
      sum += y(i) * log(g(z)) + (1 - y(i)) * log(g(-z));
    }
  }
  double reg = 0;
  for (int j = 1; j < theta.size(); j++) {
    reg += pow(theta(j), 2);
  }
  return -1.0 / m * sum + lambda / (2 * m) * reg;
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda) {
  int m = X.rows();
  Vector h = sigmoid(X * theta);
  Vector grad(theta.size());
  grad(0) = 1.0 / m * (h - y).dot(X.col(0));
  for (int j = 1; j < theta.size(); j++) {
    grad(j) = 1.0 / m * (h - y).dot(X.col(j)) + lambda / m * theta(j);
  }
  return grad;
}

Matrix penalized_hessian(const Matrix& X, const Vector& theta, double lambda) {
  int m = X.rows();
  int n = X.cols();
  Vector h = sigmoid(X * theta);
  Matrix H = Matrix::Zero(n, n);
  for (int i = 0; i < m; i++) {
    H += h(i) * (1 - h(i)) * X.row(i).transpose() * X.row(i);
  }
  Matrix D = Matrix::Identity(n, n);
  D(0, 0) = 0;
  return H / m + lambda / m * D;
}

}
