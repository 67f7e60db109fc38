#include "overfitting.hpp"
#include <cmath>
using namespace std;

namespace overfitting {

double evaluate(const Vector& theta, double x);  // in curves.cpp

Matrix standardize(const Matrix& train, const Matrix& other) {
    Matrix result = other;
    int m = train.rows();
    for (int j = 0; j < train.cols(); j++) {
        double mean = 0, variance = 0;
        for (int i = 0; i < m; i++) mean += train(i, j);
        mean /= m;
        for (int i = 0; i < m; i++) variance += (train(i, j) - mean) * (train(i, j) - mean);
        if (variance == 0) continue;
        for (int i = 0; i < other.rows(); i++) result(i, j) = (other(i, j) - mean) / sqrt(variance / m);
    }
    return result;
}

double cross_validate(const Data& data, int degree, double lambda, int folds) {
    int m = data.x.size();
    double sum = 0;
    for (int f = 0; f < folds; f++) {
        int kept = m;
        for (int i = f; i < m; i += folds) kept--;
        Data rest = {Vector(kept), Vector(kept)};
        int k = 0;
        for (int i = 0; i < m; i++) {
            if (i % folds == f) continue;
            rest.x(k) = data.x(i);
            rest.y(k) = data.y(i);
            k++;
        }
        Vector theta = fit_polynomial(rest, degree, lambda);
        for (int i = f; i < m; i += folds) sum += pow(evaluate(theta, data.x(i)) - data.y(i), 2);
    }
    return sqrt(sum / m);
}

double select_lambda(const Data& data, int degree, const Vector& lambdas, int folds) {
    int best = 0;
    double bestError = 1e300;
    for (int k = 0; k < lambdas.size(); k++) {
        double e = cross_validate(data, degree, lambdas(k), folds);
        if (e < bestError) {
            bestError = e;
            best = k;
        }
    }
    return lambdas(best);
}

Vector fit_and_predict(const Data& train, const Vector& x) {
    Vector theta;
    double bestError = 1e300;
    for (int d = 1; d <= 9; d++)
        for (double lambda = 1e-6; lambda < 0.5; lambda *= 10) {
            double e = cross_validate(train, d, lambda, 10);
            if (e < bestError) {
                bestError = e;
                theta = fit_polynomial(train, d, lambda);
            }
        }
    Vector result(x.size());
    for (int i = 0; i < x.size(); i++) result(i) = evaluate(theta, x(i));
    return result;
}

}
