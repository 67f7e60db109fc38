#include "overfitting.hpp"
#include "utils.hpp"

using namespace overfitting;
using namespace utils;

static void score(Curve& curve, int k, const Data& train, const Data& validation, int degree, double lambda) {
    const Vec theta = fit_polynomial(train, degree, lambda);
    curve.train[k] = rms(vandermonde(train.x, degree) * theta - train.y);
    curve.validation[k] = rms(vandermonde(validation.x, degree) * theta - validation.y);
}

Vector overfitting::fit_polynomial(const Data& data, int degree, double lambda) {
    Mat A(data.x.rows() + degree + 1, degree + 1);
    A << vandermonde(data.x, degree), regularizer(degree, lambda).cwiseSqrt();
    const Vec b = (Vec(A.rows()) << data.y, Vec::Zero(degree + 1)).finished();
    return A.completeOrthogonalDecomposition().solve(b);
}

Vector overfitting::weight_norms(const Data& data, int degree, const Vector& lambdas) {
    return lambdas.unaryExpr([&](double lambda) {
        const Vec theta = fit_polynomial(data, degree, lambda);
        return std::sqrt(theta.tail(degree).array().square().sum());
    });
}

Curve overfitting::degree_curve(const Data& train, const Data& validation, int max_degree) {
    Curve curve = {Vec::Zero(max_degree + 1), Vec::Zero(max_degree + 1)};
    for (int d = 0; d <= max_degree; d++) score(curve, d, train, validation, d, 0.0);
    return curve;
}

Curve overfitting::lambda_curve(const Data& train, const Data& validation, int degree, const Vector& lambdas) {
    Curve curve;
    curve.train.resizeLike(lambdas);
    curve.validation.resizeLike(lambdas);
    for (int k = 0; k < lambdas.rows(); k++) score(curve, k, train, validation, degree, lambdas[k]);
    return curve;
}

Curve overfitting::learning_curve(const Data& train, const Data& validation, int degree, double lambda,
                                  const std::vector<int>& sizes) {
    const int count = sizes.size();
    Curve curve = {Vec::Zero(count), Vec::Zero(count)};
    for (int k = 0; k < count; k++) {
        const auto rows = Eigen::seq(0, sizes.at(k) - 1);
        score(curve, k, {train.x(rows), train.y(rows)}, validation, degree, lambda);
    }
    return curve;
}

BiasVariance overfitting::bias_variance(const Matrix& predictions, const Vector& truth) {
    const Mat byPoint = predictions.transpose();
    const Vec mean = byPoint.rowwise().mean();
    const Vec variance = (byPoint.colwise() - mean).rowwise().squaredNorm() / byPoint.cols();
    return BiasVariance{(truth - mean).array().pow(2).mean(), variance.mean()};
}
