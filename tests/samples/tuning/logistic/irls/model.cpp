#include <Eigen/Dense>
#include <cmath>
#include <vector>
#include "logistic.hpp"

using namespace Eigen;

VectorXd logistic::sigmoid(const VectorXd& z) {
    return (1.0 + (-z).array().exp()).inverse().matrix();
}

MatrixXd logistic::map_features(const VectorXd& u, const VectorXd& v, int degree) {
    std::vector<VectorXd> columns;
    for (int i = 0; i <= degree; ++i)
        for (int j = 0; j <= i; ++j)
            columns.push_back((pow(u.array(), double(i - j)) * pow(v.array(), double(j))).matrix());
    MatrixXd X(u.rows(), columns.size());
    for (size_t c = 0; c < columns.size(); ++c) X.col(c) = columns[c];
    return X;
}

VectorXd logistic::predict(const MatrixXd& X, const VectorXd& theta) {
    VectorXd scores = X * theta;
    return (scores.array() >= 0.0).cast<double>().matrix();
}

double logistic::penalized_cost(const MatrixXd& X, const VectorXd& y, const VectorXd& theta, double lambda) {
    const double m = X.rows();
    VectorXd z = X * theta;
    VectorXd shared = log(1.0 + exp(-abs(z.array())));
    VectorXd log_h = z.cwiseMin(0.0) - shared;
    VectorXd log_not_h = -z.cwiseMax(0.0) - shared;
    double likelihood = y.dot(log_h) + (VectorXd::Ones(y.size()) - y).dot(log_not_h);
    return -likelihood / m + lambda / (2 * m) * std::pow(theta.tail(X.cols() - 1).norm(), 2);
}

VectorXd logistic::penalized_gradient(const MatrixXd& X, const VectorXd& y, const VectorXd& theta, double lambda) {
    MatrixXd D = MatrixXd::Identity(X.cols(), X.cols());
    D.row(0).setZero();
    VectorXd h = sigmoid(X * theta);
    return (X.transpose() * (h - y) + lambda * D * theta) / X.rows();
}

MatrixXd logistic::penalized_hessian(const MatrixXd& X, const VectorXd& theta, double lambda) {
    MatrixXd D = MatrixXd::Identity(X.cols(), X.cols());
    D.row(0).setZero();
    VectorXd h = sigmoid(X * theta);
    MatrixXd W = (h.array() * (1.0 - h.array())).matrix().asDiagonal();
    return (X.transpose() * W * X + lambda * D) / X.rows();
}
