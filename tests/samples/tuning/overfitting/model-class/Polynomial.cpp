#include "Polynomial.h"

#include <cmath>
#include <stdexcept>
#include <string>

using Eigen::MatrixXd;
using Eigen::VectorXd;

Polynomial::Polynomial(const overfitting::Data& data, int degree, double lambda) : m_degree(degree)
{
    if (degree < 0)
        throw std::invalid_argument("negative degree: " + std::to_string(degree));

    // One extra row for each penalized weight.
    const Eigen::Index m = data.x.size();
    MatrixXd A = MatrixXd::Zero(m + degree, degree + 1);
    A.topRows(m) = features(data.x);
    A.bottomRightCorner(degree, degree) = std::sqrt(lambda) * MatrixXd::Identity(degree, degree);
    VectorXd b = VectorXd::Zero(m + degree);
    b.head(m) = data.y;
    m_weights = A.colPivHouseholderQr().solve(b);
}

MatrixXd Polynomial::features(const VectorXd& x) const
{
    MatrixXd X(x.size(), m_degree + 1);
    X.col(0) = VectorXd::Ones(x.size());
    for (int j = 1; j <= m_degree; ++j)
        X.col(j).array() = X.col(j - 1).array() * x.array();
    return X;
}

VectorXd Polynomial::operator()(const VectorXd& x) const
{
    return features(x) * m_weights;
}

double Polynomial::error(const overfitting::Data& data) const
{
    return ((*this)(data.x) - data.y).norm() / std::sqrt(static_cast<double>(data.y.size()));
}
