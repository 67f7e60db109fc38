#ifndef PROBLEM_H
#define PROBLEM_H

#include "ridge.hpp"

// One regularized regression problem.
class Problem {
public:
    Problem(const Eigen::MatrixXd& X, const Eigen::VectorXd& y, double lambda)
        : X_(X), y_(y), lambda_(lambda), mask_(Eigen::VectorXd::Ones(X.cols())) {
        mask_(0) = 0.0;
    }

    int samples() const { return X_.rows(); }
    Eigen::VectorXd residuals(const Eigen::VectorXd& theta) const { return X_ * theta - y_; }

    double loss(const Eigen::VectorXd& theta) const {
        return residuals(theta).squaredNorm() / (2.0 * samples());
    }

    double regularizer(const Eigen::VectorXd& theta) const {
        return lambda_ * mask_.dot(theta.cwiseAbs2()) / (2.0 * samples());
    }

    Eigen::VectorXd gradient(const Eigen::VectorXd& theta) const {
        Eigen::VectorXd g = lambda_ * mask_.cwiseProduct(theta);
        g.noalias() += X_.transpose() * residuals(theta);
        return g / samples();
    }

private:
    Eigen::MatrixXd X_;
    Eigen::VectorXd y_;
    double lambda_;
    Eigen::VectorXd mask_;
};

#endif
