#include "overfitting.hpp"
#include <cmath>

namespace overfitting {

static Matrix features(const Vector& x, int degree) {
    Matrix X(x.size(), degree + 1);
    for (int i = 0; i < x.size(); i++)
        for (int j = 0; j <= degree; j++)
            X(i, j) = pow(x(i), j);
    return X;
}

static double rms(const Data& d, const Vector& theta) {
    Matrix X = features(d.x, theta.size() - 1);
    return sqrt((X * theta - d.y).squaredNorm() / d.y.size());
}

Vector fit_polynomial(const Data& data, int degree, double lambda) {
    Matrix X = features(data.x, degree);
    Matrix D = Matrix::Identity(degree + 1, degree + 1);
    D(0, 0) = 0;
    return (X.transpose() * X + lambda * D).inverse() * X.transpose() * data.y;
}

Vector weight_norms(const Data& data, int degree, const Vector& lambdas) {
    Vector norms(lambdas.size());
    for (int k = 0; k < lambdas.size(); k++) {
        Vector theta = fit_polynomial(data, degree, lambdas(k));
        norms(k) = theta.tail(degree).norm();
    }
    return norms;
}

Curve degree_curve(const Data& train, const Data& validation, int max_degree) {
    Curve c;
    c.train.resize(max_degree + 1);
    c.validation.resize(max_degree + 1);
    for (int d = 0; d <= max_degree; d++) {
        Vector theta = fit_polynomial(train, d, 0);
        c.train(d) = rms(train, theta);
        c.validation(d) = rms(validation, theta);
    }
    return c;
}

Curve lambda_curve(const Data& train, const Data& validation, int degree, const Vector& lambdas) {
    Curve c;
    c.train.resize(lambdas.size());
    c.validation.resize(lambdas.size());
    for (int k = 0; k < lambdas.size(); k++) {
        Vector theta = fit_polynomial(train, degree, lambdas(k));
        c.train(k) = rms(train, theta);
        c.validation(k) = rms(validation, theta);
    }
    return c;
}

Curve learning_curve(const Data& train, const Data& validation, int degree, double lambda, const std::vector<int>& sizes) {
    Curve c;
    c.train.resize(sizes.size());
    c.validation.resize(sizes.size());
    for (size_t s = 0; s < sizes.size(); s++) {
        Data part;
        part.x = train.x.head(sizes[s]);
        part.y = train.y.head(sizes[s]);
        Vector theta = fit_polynomial(part, degree, lambda);
        c.train(s) = rms(part, theta);
        c.validation(s) = rms(validation, theta);
    }
    return c;
}

BiasVariance bias_variance(const Matrix& predictions, const Vector& truth) {
    double bias = 0, var = 0;
    for (int j = 0; j < predictions.cols(); j++) {
        double mean = predictions.col(j).mean();
        bias += pow(mean - truth(j), 2);
        var += (predictions.col(j).array() - mean).square().mean();
    }
    return {bias / truth.size(), var / truth.size()};
}

}
