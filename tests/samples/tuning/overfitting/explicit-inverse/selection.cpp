#include <cmath>
#include "overfitting.hpp"
#include "poly.hpp"

namespace overfitting {

Matrix standardize(const Matrix& train, const Matrix& other) {
    Matrix result = other;
    for (int j = 0; j < train.cols(); j++) {
        double mean = train.col(j).mean();
        double sd = std::sqrt((train.col(j).array() - mean).square().mean());
        if (sd > 0) result.col(j) = (other.col(j).array() - mean) / sd;
    }
    return result;
}

double cross_validate(const Data& data, int degree, double lambda, int folds) {
    int m = data.x.size();
    double total = 0;
    for (int f = 0; f < folds; f++) {
        std::vector<int> in, out;
        for (int i = 0; i < m; i++) {
            if (i % folds == f) out.push_back(i);
            else in.push_back(i);
        }
        Vector theta = fit_polynomial({data.x(in), data.y(in)}, degree, lambda);
        total += (design(data.x(out), degree) * theta - data.y(out)).squaredNorm();
    }
    return std::sqrt(total / m);
}

double select_lambda(const Data& data, int degree, const Vector& lambdas, int folds) {
    Vector errors(lambdas.size());
    for (int k = 0; k < lambdas.size(); k++) errors(k) = cross_validate(data, degree, lambdas(k), folds);
    int best;
    errors.minCoeff(&best);
    return lambdas(best);
}

Vector fit_and_predict(const Data& train, const Vector& x) {
    Vector lambdas(7);
    lambdas << 1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 1e-1, 1;
    int best_degree = 1;
    double best_lambda = 0, best_error = INFINITY;
    for (int d = 1; d <= 9; d++) {
        double lambda = select_lambda(train, d, lambdas, 10);
        double error = cross_validate(train, d, lambda, 10);
        if (error < best_error) {
            best_error = error;
            best_degree = d;
            best_lambda = lambda;
        }
    }
    return design(x, best_degree) * fit_polynomial(train, best_degree, best_lambda);
}

}  // namespace overfitting
