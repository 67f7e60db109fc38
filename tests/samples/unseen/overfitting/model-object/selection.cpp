#include "PolynomialModel.h"

#include <cmath>
#include <map>
#include <utility>

namespace overfitting {

static Data withoutFold(const Data& data, int fold, int folds) {
    Data kept = data;
    int count = 0;
    for (int i = 0; i < data.x.size(); i++) {
        if (i % folds != fold) {
            kept.x(count) = data.x(i);
            kept.y(count) = data.y(i);
            count++;
        }
    }
    kept.x.conservativeResize(count);
    kept.y.conservativeResize(count);
    return kept;
}

Matrix standardize(const Matrix& train, const Matrix& other) {
    Matrix scaled(other);
    for (int column = 0; column < train.cols(); column++) {
        const Vector values = train.col(column);
        if (values.minCoeff() == values.maxCoeff()) {
            continue;
        }
        const Vector centred = values - Vector::Constant(values.size(), values.mean());
        scaled.col(column).array() -= values.mean();
        scaled.col(column) /= centred.norm() / std::sqrt(values.size());
    }
    return scaled;
}

double cross_validate(const Data& data, int degree, double lambda, int folds) {
    PolynomialModel model(degree, lambda);
    double total = 0.0;
    for (int fold = 0; fold < folds; fold++) {
        model.fit(withoutFold(data, fold, folds));
        for (int i = fold; i < data.x.size(); i += folds) {
            total += std::pow(model.predict(data.x(i)) - data.y(i), 2);
        }
    }
    return std::sqrt(total / data.x.size());
}

double select_lambda(const Data& data, int degree, const Vector& lambdas, int folds) {
    std::map<double, double> lambdaByError;
    for (double lambda : lambdas) {
        lambdaByError[cross_validate(data, degree, lambda, folds)] = lambda;
    }
    return lambdaByError.begin()->second;
}

Vector fit_and_predict(const Data& train, const Vector& x) {
    std::map<double, std::pair<int, double>> ranking;
    for (int degree : {2, 3, 4, 5, 6, 7, 8, 9}) {
        for (double lambda : {0.0, 1e-4, 1e-3, 1e-2, 1e-1}) {
            ranking[cross_validate(train, degree, lambda, 8)] = {degree, lambda};
        }
    }
    auto [degree, lambda] = ranking.begin()->second;
    PolynomialModel model(degree, lambda);
    model.fit(train);

    Vector predictions(x.size());
    for (int i = 0; i < x.size(); i++) {
        predictions(i) = model.predict(x(i));
    }
    return predictions;
}

} // namespace overfitting
