#include "Polynomial.h"

#include <cmath>
#include <limits>
#include <memory>

namespace overfitting
{

static Vector toEigen(const std::vector<double>& values)
{
    return Eigen::Map<const Vector>(values.data(), values.size());
}

Matrix standardize(const Matrix& train, const Matrix& other)
{
    Vector shift = train.colwise().mean().transpose();
    const Matrix centred = train.rowwise() - shift.transpose();
    Vector scale = (centred.colwise().squaredNorm() / train.rows()).cwiseSqrt().transpose();
    for (Eigen::Index j = 0; j < train.cols(); ++j)
    {
        if (train.col(j).minCoeff() == train.col(j).maxCoeff())
        {
            shift(j) = 0.0;
            scale(j) = 1.0;
        }
    }
    Matrix result = other;
    result.rowwise() -= shift.transpose();
    return result * scale.cwiseInverse().asDiagonal();
}

double cross_validate(const Data& data, int degree, double lambda, int folds)
{
    double squares = 0.0;
    for (int fold = 0; fold < folds; ++fold)
    {
        std::vector<double> fitX, fitY, testX, testY;
        for (Eigen::Index i = 0; i < data.x.size(); ++i)
        {
            const bool held = i % folds == fold;
            (held ? testX : fitX).push_back(data.x(i));
            (held ? testY : fitY).push_back(data.y(i));
        }
        const Polynomial model({toEigen(fitX), toEigen(fitY)}, degree, lambda);
        squares += (model(toEigen(testX)) - toEigen(testY)).squaredNorm();
    }
    return std::sqrt(squares / data.x.size());
}

double select_lambda(const Data& data, int degree, const Vector& lambdas, int folds)
{
    double best = lambdas(0);
    double least = std::numeric_limits<double>::max();
    for (double lambda : lambdas)
    {
        const double error = cross_validate(data, degree, lambda, folds);
        if (error < least)
        {
            least = error;
            best = lambda;
        }
    }
    return best;
}

Vector fit_and_predict(const Data& train, const Vector& x)
{
    std::unique_ptr<Polynomial> best;
    double least = std::numeric_limits<double>::infinity();
    for (int degree = 2; degree <= 9; ++degree)
    {
        for (double lambda : {1e-6, 1e-4, 1e-3, 1e-2, 1e-1})
        {
            const double error = cross_validate(train, degree, lambda, 8);
            if (error < least)
            {
                least = error;
                best = std::make_unique<Polynomial>(train, degree, lambda);
            }
        }
    }
    return (*best)(x);
}

}
