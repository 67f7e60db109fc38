#ifndef SCALAR_MATH_H
#define SCALAR_MATH_H

#include <cmath>

inline double expit(double t)
{
    if (t >= 0) return 1.0 / (1.0 + std::exp(-t));
    const double e = std::exp(t);
    return e / (1.0 + e);
}

inline double softplus(double t)
{
    return t > 0 ? t + std::log1p(std::exp(-t)) : std::log1p(std::exp(t));
}

#endif
