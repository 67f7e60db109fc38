#include "PolynomialModel.h"

#include <cmath>

namespace overfitting {

static void append(Vector& values, double value) {
    values.conservativeResize(values.size() + 1);
    values(values.size() - 1) = value;
}

static void addPoint(Curve& curve, PolynomialModel model, const Data& train, const Data& validation) {
    model.fit(train);
    append(curve.train, model.error(train));
    append(curve.validation, model.error(validation));
}

Vector fit_polynomial(const Data& data, int degree, double lambda) {
    return PolynomialModel(degree, lambda).fit(data).getWeights();
}

Vector weight_norms(const Data& data, int degree, const Vector& lambdas) {
    Vector norms;
    for (double lambda : lambdas) {
        Vector weights = fit_polynomial(data, degree, lambda);
        weights(0) = 0.0;
        append(norms, weights.norm());
    }
    return norms;
}

Curve degree_curve(const Data& train, const Data& validation, int max_degree) {
    Curve curve;
    for (int degree = 0; degree <= max_degree; degree++) {
        addPoint(curve, PolynomialModel(degree, 0.0), train, validation);
    }
    return curve;
}

Curve lambda_curve(const Data& train, const Data& validation, int degree, const Vector& lambdas) {
    Curve curve;
    for (double lambda : lambdas) {
        addPoint(curve, PolynomialModel(degree, lambda), train, validation);
    }
    return curve;
}

Curve learning_curve(const Data& train, const Data& validation, int degree, double lambda,
                     const std::vector<int>& sizes) {
    Curve curve;
    for (int size : sizes) {
        Data subset = {train.x.topRows(size), train.y.topRows(size)};
        addPoint(curve, PolynomialModel(degree, lambda), subset, validation);
    }
    return curve;
}

BiasVariance bias_variance(const Matrix& predictions, const Vector& truth) {
    const int models = predictions.rows();
    Vector meanPrediction = predictions.colwise().sum().transpose() / models;
    Matrix spread = predictions - meanPrediction.transpose().replicate(models, 1);

    BiasVariance result;
    result.bias_squared = (meanPrediction - truth).squaredNorm() / truth.size();
    result.variance = spread.squaredNorm() / spread.size();
    return result;
}

} // namespace overfitting
