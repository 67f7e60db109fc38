#include "overfitting.hpp"
#include "poly.hpp"

namespace overfitting {

Vector fit_polynomial(const Data& data, int degree, double lambda) {
    Matrix X = design(data.x, degree);
    Matrix D = Matrix::Identity(degree + 1, degree + 1);
    D(0, 0) = 0;
    return (X.transpose() * X + lambda * D).inverse() * X.transpose() * data.y;
}

Vector weight_norms(const Data& data, int degree, const Vector& lambdas) {
    Vector norms(lambdas.size());
    for (int k = 0; k < lambdas.size(); k++) norms(k) = fit_polynomial(data, degree, lambdas(k)).tail(degree).norm();
    return norms;
}

Curve degree_curve(const Data& train, const Data& validation, int max_degree) {
    Curve c{Vector(max_degree + 1), Vector(max_degree + 1)};
    for (int d = 0; d <= max_degree; d++) {
        Vector theta = fit_polynomial(train, d, 0);
        c.train(d) = rms(train, theta);
        c.validation(d) = rms(validation, theta);
    }
    return c;
}

Curve lambda_curve(const Data& train, const Data& validation, int degree, const Vector& lambdas) {
    Curve c{Vector(lambdas.size()), Vector(lambdas.size())};
    for (int k = 0; k < lambdas.size(); k++) {
        Vector theta = fit_polynomial(train, degree, lambdas(k));
        c.train(k) = rms(train, theta);
        c.validation(k) = rms(validation, theta);
    }
    return c;
}

Curve learning_curve(const Data& train, const Data& validation, int degree, double lambda,
                     const std::vector<int>& sizes) {
    Curve c{Vector(sizes.size()), Vector(sizes.size())};
    for (size_t k = 0; k < sizes.size(); k++) {
        Data part{train.x.head(sizes[k]), train.y.head(sizes[k])};
        Vector theta = fit_polynomial(part, degree, lambda);
        c.train(k) = rms(part, theta);
        c.validation(k) = rms(validation, theta);
    }
    return c;
}

BiasVariance bias_variance(const Matrix& predictions, const Vector& truth) {
    Vector mean = predictions.colwise().mean();
    double bias = (mean - truth).squaredNorm() / truth.size();
    double variance = (predictions.rowwise() - mean.transpose()).squaredNorm() / predictions.size();
    return {bias, variance};
}

}  // namespace overfitting
