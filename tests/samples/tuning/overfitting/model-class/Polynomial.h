#ifndef POLYNOMIAL_H
#define POLYNOMIAL_H

#include "overfitting.hpp"

class Polynomial
{
public:
    Polynomial(const overfitting::Data& data, int degree, double lambda);

    const Eigen::VectorXd& weights() const { return m_weights; }
    Eigen::VectorXd operator()(const Eigen::VectorXd& x) const;
    double error(const overfitting::Data& data) const;

private:
    Eigen::MatrixXd features(const Eigen::VectorXd& x) const;

    int m_degree;
    Eigen::VectorXd m_weights;
};

#endif
