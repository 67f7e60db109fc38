#include "Polynomial.h"

namespace overfitting
{

static void append(Vector& v, double value)
{
    v.conservativeResize(v.size() + 1);
    v(v.size() - 1) = value;
}

static void addPoint(Curve& curve, const Data& train, const Data& validation, int degree, double lambda)
{
    const Polynomial model(train, degree, lambda);
    append(curve.train, model.error(train));
    append(curve.validation, model.error(validation));
}

Vector fit_polynomial(const Data& data, int degree, double lambda)
{
    return Polynomial(data, degree, lambda).weights();
}

Vector weight_norms(const Data& data, int degree, const Vector& lambdas)
{
    Vector norms;
    for (double lambda : lambdas)
        append(norms, Polynomial(data, degree, lambda).weights().segment(1, degree).norm());
    return norms;
}

Curve degree_curve(const Data& train, const Data& validation, int max_degree)
{
    Curve curve;
    for (int degree = 0; degree <= max_degree; ++degree)
        addPoint(curve, train, validation, degree, 0.0);
    return curve;
}

Curve lambda_curve(const Data& train, const Data& validation, int degree, const Vector& lambdas)
{
    Curve curve;
    for (double lambda : lambdas)
        addPoint(curve, train, validation, degree, lambda);
    return curve;
}

Curve learning_curve(const Data& train, const Data& validation, int degree, double lambda, const std::vector<int>& sizes)
{
    Curve curve;
    for (int n : sizes)
        addPoint(curve, Data{train.x.segment(0, n), train.y.segment(0, n)}, validation, degree, lambda);
    return curve;
}

BiasVariance bias_variance(const Matrix& predictions, const Vector& truth)
{
    const Vector average = predictions.colwise().sum().transpose() / predictions.rows();
    const Matrix spread = predictions - average.transpose().replicate(predictions.rows(), 1);
    BiasVariance result;
    result.bias_squared = (average - truth).cwiseAbs2().mean();
    result.variance = spread.cwiseProduct(spread).mean();
    return result;
}

}
