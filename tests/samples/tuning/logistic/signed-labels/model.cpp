#include "logistic.hpp"
#include "scalar_math.h"

namespace logistic
{

// Labels 0 and 1 become -1 and +1.
static Vector signs(const Vector& y)
{
    return 2.0 * y - Vector::Ones(y.size());
}

Vector sigmoid(const Vector& z)
{
    return z.unaryExpr(&expit);
}

Matrix map_features(const Vector& u, const Vector& v, int degree)
{
    Matrix F(u.size(), 0);
    for (int i = 0; i <= degree; ++i)
    {
        for (int j = 0; j <= i; ++j)
        {
            F.conservativeResize(Eigen::NoChange, F.cols() + 1);
            F.rightCols(1) = u.binaryExpr(v, [=](double a, double b) { return std::pow(a, i - j) * std::pow(b, j); });
        }
    }
    return F;
}

Vector predict(const Matrix& X, const Vector& theta)
{
    return (X * theta).unaryExpr([](double t) { return t >= 0 ? 1.0 : 0.0; });
}

double penalized_cost(const Matrix& X, const Vector& y, const Vector& theta, double lambda)
{
    const Vector margin = signs(y).cwiseProduct(X * theta);
    const Vector w = theta.segment(1, theta.size() - 1);
    return margin.unaryExpr([](double t) { return softplus(-t); }).mean() + lambda * w.dot(w) / (2.0 * y.size());
}

Vector penalized_gradient(const Matrix& X, const Vector& y, const Vector& theta, double lambda)
{
    const Vector s = signs(y);
    const Vector wrong = sigmoid(-s.cwiseProduct(X * theta));
    Vector w = theta;
    w[0] = 0.0;
    return (lambda * w - X.transpose() * s.cwiseProduct(wrong)) / double(y.size());
}

Matrix penalized_hessian(const Matrix& X, const Vector& theta, double lambda)
{
    const Vector z = X * theta;
    Vector d = Vector::Constant(theta.size(), lambda);
    d[0] = 0.0;
    Matrix H = X.transpose() * sigmoid(z).cwiseProduct(sigmoid(-z)).asDiagonal() * X;
    H += d.asDiagonal();
    H /= double(X.rows());
    return H;
}

}
