#ifndef POLYNOMIAL_MODEL_H
#define POLYNOMIAL_MODEL_H

#include "overfitting.hpp"

class PolynomialModel {
public:
    PolynomialModel(int degree, double lambda) : degree(degree), lambda(lambda) {}

    PolynomialModel& fit(const overfitting::Data& data);
    double predict(double x) const;
    double error(const overfitting::Data& data) const;
    const Eigen::VectorXd& getWeights() const { return weights; }

private:
    int degree;
    double lambda;
    Eigen::VectorXd weights;
};

#endif
