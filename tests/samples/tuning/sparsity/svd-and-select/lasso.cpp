#include <cmath>
#include <Eigen/SVD>
#include "sparsity.hpp"

namespace sparsity {

static Vector soft(const Vector& v, double t) {
    return v.cwiseSign().cwiseProduct((v.cwiseAbs() - Vector::Constant(v.size(), t)).cwiseMax(0.0));
}

static double spectral_norm(const Matrix& X) {
    return Eigen::JacobiSVD<Matrix>(X).singularValues()(0);
}

Fit lasso(const Matrix& X, const Vector& y, double lambda) {
    const double L = 2 * std::pow(spectral_norm(X), 2);
    const Matrix XtX = X.transpose() * X;
    const Vector Xty = X.transpose() * y;
    Fit fit;
    fit.theta = Vector::Zero(X.cols());
    fit.history = {y.squaredNorm()};
    Vector previous;
    do {
        previous = fit.theta;
        fit.theta = soft(previous - (2 / L) * (XtX * previous - Xty), lambda / L);
        fit.history.push_back(objective(X, y, fit.theta, lambda, 1));
    } while (!((fit.theta - previous).array().abs() <= 1e-10).all());
    return fit;
}

double lambda_max(const Matrix& X, const Vector& y) {
    return 2 * (X.transpose() * y).array().abs().maxCoeff();
}

Matrix lasso_path(const Matrix& X, const Vector& y, const Vector& lambdas) {
    Matrix W;
    W.resize(X.cols(), lambdas.rows());
    for (long k = 0; k < lambdas.rows(); ++k) W.block(0, k, X.cols(), 1) = lasso(X, y, lambdas(k)).theta;
    return W;
}

Vector elastic_net(const Matrix& X, const Vector& y, double l1, double l2) {
    Matrix A = Matrix::Zero(X.rows() + X.cols(), X.cols());
    A.topRows(X.rows()) = X;
    A.bottomRows(X.cols()).diagonal().setConstant(std::sqrt(l2));
    Vector b = Vector::Zero(A.rows());
    b.head(y.size()) = y;
    return lasso(A, b, l1).theta;
}

Vector logistic_lasso(const Matrix& X, const Vector& y, double lambda) {
    const double L = std::pow(spectral_norm(X), 2) / 4;
    Vector w = Vector::Zero(X.cols()), previous;
    do {
        previous = w;
        const Eigen::ArrayXd z = X * w;
        const Vector gradient = X.transpose() * (1 / (1 + Eigen::exp(-z)) - y.array()).matrix();
        const Eigen::ArrayXd v = w - (1 / L) * gradient;
        w = (v.abs() > lambda / L).select(v - lambda / L * v.sign(), 0.0);
    } while (!((w - previous).array().abs() <= 1e-10).all());
    return w;
}

}  // namespace sparsity
