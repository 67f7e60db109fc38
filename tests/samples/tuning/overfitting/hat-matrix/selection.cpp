#include <algorithm>
#include <map>

#include "overfitting.hpp"
#include "utils.hpp"

using namespace overfitting;
using namespace utils;

// Leave-one-out error without refitting.
static double press(const Data& data, int degree, double lambda) {
    const Mat X = vandermonde(data.x, degree);
    const Mat H = X * (X.transpose() * X + regularizer(degree, lambda)).ldlt().solve(X.transpose());
    const Vec residuals = (data.y - H * data.y).array() / (1.0 - H.diagonal().array());
    return rms(residuals);
}

Matrix overfitting::standardize(const Matrix& train, const Matrix& other) {
    using Row = Eigen::Array<double, 1, Eigen::Dynamic>;
    const Row mean = train.array().colwise().mean();
    const Row deviation = ((train.array().rowwise() - mean).square().colwise().sum() / train.rows()).sqrt();
    const Eigen::ArrayXXd scaled = (other.array().rowwise() - mean).rowwise() / deviation;
    return (deviation.replicate(other.rows(), 1) > 0.0).select(scaled, other.array()).matrix();
}

double overfitting::cross_validate(const Data& data, int degree, double lambda, int folds) {
    const Mat X = vandermonde(data.x, degree);
    Vec residuals = Vec::Zero(X.rows());
    for (int fold = 0; fold < folds; fold++) {
        // Held-out rows get weight zero.
        Vec w = Vec::Ones(X.rows());
        for (int i = fold; i < X.rows(); i += folds) w[i] = 0.0;
        const Mat XtW = X.transpose() * w.asDiagonal();
        const Vec theta = (XtW * X + regularizer(degree, lambda)).colPivHouseholderQr().solve(XtW * data.y);
        residuals.array() += (1.0 - w.array()) * (X * theta - data.y).array();
    }
    return rms(residuals);
}

double overfitting::select_lambda(const Data& data, int degree, const Vector& lambdas, int folds) {
    std::map<double, double> byError;
    for (int k = 0; k < lambdas.rows(); k++) byError[cross_validate(data, degree, lambdas[k], folds)] = lambdas[k];
    return byError.begin()->second;
}

Vector overfitting::fit_and_predict(const Data& train, const Vector& x) {
    const Vec lambdas = Vec::LinSpaced(8, -14.0, 0.0).array().exp();
    Vec theta;
    double least = HUGE_VAL;
    for (int degree = 1; degree <= 9; degree++) {
        for (int k = 0; k < lambdas.rows(); k++) {
            const double error = press(train, degree, lambdas[k]);
            if (error < least) theta = fit_polynomial(train, degree, lambdas[k]);
            least = std::min(least, error);
        }
    }
    return vandermonde(x, theta.rows() - 1) * theta;
}
