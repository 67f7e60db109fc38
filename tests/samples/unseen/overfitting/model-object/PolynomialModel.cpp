#include "PolynomialModel.h"

#include <cmath>

// Least squares with one extra row for each penalized weight.
PolynomialModel& PolynomialModel::fit(const overfitting::Data& data) {
    const int rows = data.x.size();
    Eigen::MatrixXd design = Eigen::MatrixXd::Zero(rows + degree, degree + 1);
    Eigen::VectorXd targets = Eigen::VectorXd::Zero(rows + degree);
    targets.head(rows) = data.y;
    for (int power = 0; power <= degree; power++) {
        design.col(power).head(rows) = data.x.array().pow(power);
    }
    for (int power = 1; power <= degree; power++) {
        design(rows + power - 1, power) = std::sqrt(lambda);
    }
    weights = design.colPivHouseholderQr().solve(targets);
    return *this;
}

// Horner's rule
double PolynomialModel::predict(double x) const {
    double value = 0.0;
    for (int power = degree; power >= 0; power--) {
        value = value * x + weights(power);
    }
    return value;
}

double PolynomialModel::error(const overfitting::Data& data) const {
    double total = 0.0;
    for (int i = 0; i < data.x.size(); i++) {
        total += std::pow(predict(data.x(i)) - data.y(i), 2);
    }
    return std::sqrt(total / data.x.size());
}
