#include <math.h>
#include "helpers.h"

using logistic::Matrix;
using logistic::Vector;

double row_score(const Matrix &X, int i, const Vector &theta)
{
    double z = 0.0;
    for (int j = 0; j < X.cols(); j++)
        z += X(i, j) * theta[j];
    return z;
}

double squash(double z)
{
    return 1.0 / (1.0 + exp(-z));
}

double mean_loss(const Matrix &X, const Vector &y, const Vector &theta)
{
    double total = 0.0;
    for (int i = 0; i < X.rows(); i++) {
        double z = row_score(X, i, theta);
        if (y[i] == 1)
            z = -z;
        total += fmax(z, 0.0) + log(1.0 + exp(-fabs(z)));
    }
    return total / X.rows();
}

double sum_squares(const Vector &theta, int from)
{
    double s = 0.0;
    for (int j = from; j < theta.size(); j++)
        s += theta[j] * theta[j];
    return s;
}
