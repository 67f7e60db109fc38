#include <Eigen/Dense>
#include <cmath>
#include "logistic.hpp"

using namespace Eigen;

logistic::Fit logistic::gradient_descent(const MatrixXd& X, const VectorXd& y, const VectorXd& start,
                                         double lambda, double alpha, const Stop& stop) {
    const double m = X.rows();
    Fit out{start, {penalized_cost(X, y, start, lambda)}};
    for (int k = 1; k <= stop.max_iterations; ++k) {
        VectorXd error = sigmoid(X * out.theta) - y;
        out.theta.tail(X.cols() - 1) *= 1.0 - alpha * lambda / m;  // weight decay
        out.theta -= alpha / m * X.transpose() * error;
        out.history.push_back(penalized_cost(X, y, out.theta, lambda));
        if (std::abs(out.history[k] - out.history[k - 1]) < stop.tolerance) break;
    }
    return out;
}

// A Newton step is a weighted ridge fit to the working response.
logistic::Fit logistic::newton(const MatrixXd& X, const VectorXd& y, const VectorXd& start, double lambda,
                               const Stop& stop) {
    VectorXd penalty = lambda * VectorXd::Ones(X.cols());
    penalty(0) = 0;
    Fit out{start, {penalized_cost(X, y, start, lambda)}};
    for (int k = 1; k <= stop.max_iterations; ++k) {
        VectorXd eta = X * out.theta;
        VectorXd mu = sigmoid(eta);
        VectorXd w = mu.cwiseProduct(VectorXd::Ones(mu.size()) - mu);
        VectorXd working = eta + (y - mu).cwiseQuotient(w);
        MatrixXd A = X.transpose() * w.asDiagonal() * X + penalty.asDiagonal().toDenseMatrix();
        out.theta = A.colPivHouseholderQr().solve(X.transpose() * w.asDiagonal() * working);
        out.history.push_back(penalized_cost(X, y, out.theta, lambda));
        if (std::abs(out.history[k] - out.history[k - 1]) < stop.tolerance) break;
    }
    return out;
}
