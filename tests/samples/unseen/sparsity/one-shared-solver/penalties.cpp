#include <cmath>
#include "sparsity.hpp"

namespace sparsity
{
    static int Sign(double x)
    {
        return (x > 0) - (x < 0);
    }

    double penalty(const Vector& w, double q)
    {
        double sum = 0.0;
        for (double value : w)
            sum += (q == 0) ? (value != 0) : std::pow(std::fabs(value), q);
        return sum;
    }

    double objective(const Matrix& X, const Vector& y, const Vector& w, double lambda, double q)
    {
        Vector residual = y - X * w;
        return residual.dot(residual) + lambda * penalty(w, q);
    }

    double soft_threshold(double z, double t)
    {
        return Sign(z) * std::fmax(std::fabs(z) - t, 0.0);
    }

    double lq_shrink(double z, double t, double q)
    {
        double size = std::fabs(z);
        if (q == 0)
            return size > std::sqrt(t) ? z : 0.0;
        if (q == 1)
            return soft_threshold(z, t / 2.0);
        if (size == 0)
            return 0.0;

        if (q > 1)
        {
            double w = 0.0;
            for (double step = size / 2; step > size * 1e-17; step /= 2)
            {
                if (2 * (w + step - size) + t * q * std::pow(w + step, q - 1) <= 0)
                    w += step;
            }
            return Sign(z) * w;
        }

        // Newton from the right finds the only local minimum besides 0
        double w = size;
        for (int i = 0; i < 50; ++i)
        {
            double first = 2 * (w - size) + t * q * std::pow(w, q - 1);
            double second = 2 + t * q * (q - 1) * std::pow(w, q - 2);
            if (second <= 0)
                return 0.0;
            w -= first / second;
            if (w <= 0)
                return 0.0;
        }
        double value = (w - size) * (w - size) + t * std::pow(w, q);
        return value < z * z ? Sign(z) * w : 0.0;
    }
}
