#include "overfitting.hpp"
#include <cmath>
#include <vector>
using namespace std;

namespace overfitting {

double evaluate(const Vector& theta, double x) {
    double value = 0;
    for (int j = 0; j < theta.size(); j++) value += theta(j) * pow(x, j);
    return value;
}

double errorOn(const Data& data, const Vector& theta) {
    double sum = 0;
    for (int i = 0; i < data.x.size(); i++) sum += pow(evaluate(theta, data.x(i)) - data.y(i), 2);
    return sqrt(sum / data.x.size());
}

Vector fit_polynomial(const Data& data, int degree, double lambda) {
    int n = degree + 1;
    vector<vector<double>> A(n, vector<double>(n, 0));
    vector<double> b(n, 0), powers(n, 1);
    for (int i = 0; i < data.x.size(); i++) {
        for (int j = 1; j < n; j++) powers[j] = powers[j - 1] * data.x(i);
        for (int j = 0; j < n; j++) {
            b[j] += powers[j] * data.y(i);
            for (int k = 0; k < n; k++) A[j][k] += powers[j] * powers[k];
        }
    }
    for (int j = 1; j < n; j++) A[j][j] += lambda;

    // elimination, then back substitution
    for (int p = 0; p < n; p++)
        for (int r = p + 1; r < n; r++) {
            double f = A[r][p] / A[p][p];
            for (int c = p; c < n; c++) A[r][c] -= f * A[p][c];
            b[r] -= f * b[p];
        }
    Vector theta(n);
    for (int r = n - 1; r >= 0; r--) {
        for (int c = r + 1; c < n; c++) b[r] -= A[r][c] * theta(c);
        theta(r) = b[r] / A[r][r];
    }
    return theta;
}

Vector weight_norms(const Data& data, int degree, const Vector& lambdas) {
    Vector result(lambdas.size());
    for (int k = 0; k < lambdas.size(); k++) {
        Vector theta = fit_polynomial(data, degree, lambdas(k));
        double sum = 0;
        for (int j = 1; j <= degree; j++) sum += theta(j) * theta(j);
        result(k) = sqrt(sum);
    }
    return result;
}

static Curve blankCurve(int n) {
    Curve curve;
    curve.train.resize(n);
    curve.validation.resize(n);
    return curve;
}

Curve degree_curve(const Data& train, const Data& validation, int max_degree) {
    Curve curve = blankCurve(max_degree + 1);
    for (int d = 0; d <= max_degree; d++) {
        Vector theta = fit_polynomial(train, d, 0);
        curve.train(d) = errorOn(train, theta);
        curve.validation(d) = errorOn(validation, theta);
    }
    return curve;
}

Curve lambda_curve(const Data& train, const Data& validation, int degree, const Vector& lambdas) {
    Curve curve = blankCurve(lambdas.size());
    for (int k = 0; k < lambdas.size(); k++) {
        Vector theta = fit_polynomial(train, degree, lambdas(k));
        curve.train(k) = errorOn(train, theta);
        curve.validation(k) = errorOn(validation, theta);
    }
    return curve;
}

Curve learning_curve(const Data& train, const Data& validation, int degree, double lambda, const vector<int>& sizes) {
    Curve curve = blankCurve(sizes.size());
    for (unsigned k = 0; k < sizes.size(); k++) {
        Data first;
        first.x.resize(sizes[k]);
        first.y.resize(sizes[k]);
        for (int i = 0; i < sizes[k]; i++) {
            first.x(i) = train.x(i);
            first.y(i) = train.y(i);
        }
        Vector theta = fit_polynomial(first, degree, lambda);
        curve.train(k) = errorOn(first, theta);
        curve.validation(k) = errorOn(validation, theta);
    }
    return curve;
}

BiasVariance bias_variance(const Matrix& predictions, const Vector& truth) {
    int models = predictions.rows(), points = predictions.cols();
    BiasVariance answer = {0, 0};
    for (int p = 0; p < points; p++) {
        double mean = 0;
        for (int i = 0; i < models; i++) mean += predictions(i, p);
        mean /= models;
        answer.bias_squared += pow(mean - truth(p), 2) / points;
        for (int i = 0; i < models; i++) answer.variance += pow(predictions(i, p) - mean, 2) / (models * points);
    }
    return answer;
}

}
