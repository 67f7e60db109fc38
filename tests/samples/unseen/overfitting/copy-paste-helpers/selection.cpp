#include "overfitting.hpp"
#include <cmath>

namespace overfitting {

// same as in curves.cpp
static Matrix features(const Vector& x, int degree) {
    Matrix X(x.size(), degree + 1);
    for (int i = 0; i < x.size(); i++)
        for (int j = 0; j <= degree; j++)
            X(i, j) = pow(x(i), j);
    return X;
}

Matrix standardize(const Matrix& train, const Matrix& other) {
    Matrix result = other;
    for (int j = 0; j < train.cols(); j++) {
        double mean = train.col(j).mean();
        double sd = sqrt((train.col(j).array() - mean).square().sum() / train.rows());
        if (sd == 0) continue;
        result.col(j) = (other.col(j).array() - mean) / sd;
    }
    return result;
}

double cross_validate(const Data& data, int degree, double lambda, int folds) {
    int m = data.x.size();
    double sse = 0;
    for (int f = 0; f < folds; f++) {
        std::vector<double> tx, ty, vx, vy;
        for (int i = 0; i < m; i++) {
            if (i % folds == f) {
                vx.push_back(data.x(i));
                vy.push_back(data.y(i));
            } else {
                tx.push_back(data.x(i));
                ty.push_back(data.y(i));
            }
        }
        Data train{Eigen::Map<Vector>(tx.data(), tx.size()), Eigen::Map<Vector>(ty.data(), ty.size())};
        Data test{Eigen::Map<Vector>(vx.data(), vx.size()), Eigen::Map<Vector>(vy.data(), vy.size())};
        Vector theta = fit_polynomial(train, degree, lambda);
        sse += (features(test.x, degree) * theta - test.y).squaredNorm();
    }
    return sqrt(sse / m);
}

double select_lambda(const Data& data, int degree, const Vector& lambdas, int folds) {
    int best = 0;
    double bestError = 1e300;
    for (int k = 0; k < lambdas.size(); k++) {
        double error = cross_validate(data, degree, lambdas(k), folds);
        if (error < bestError) {
            bestError = error;
            best = k;
        }
    }
    return lambdas(best);
}

Vector fit_and_predict(const Data& train, const Vector& x) {
    Vector lambdas(7);
    lambdas << 1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 0.1, 1;
    int bestDegree = 1;
    double bestLambda = 0, lowest = 1e300;
    for (int d = 1; d <= 9; d++) {
        double lambda = select_lambda(train, d, lambdas, 5);
        double e = cross_validate(train, d, lambda, 5);
        if (e < lowest) {
            lowest = e;
            bestDegree = d;
            bestLambda = lambda;
        }
    }
    return features(x, bestDegree) * fit_polynomial(train, bestDegree, bestLambda);
}

}
