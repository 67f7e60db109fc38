// Students build against this header, and cannot change it. Say here all that a right answer depends on.
#pragma once

#include <Eigen/Dense>

namespace homework {

using Vector = Eigen::VectorXd;

// Σ xᵢ / n, for n ≥ 1.
double mean(const Vector& x);

// The sample variance, Σ (xᵢ − mean)² / (n − 1), for n ≥ 2.
double variance(const Vector& x);

// Entry i is the mean of the `window` values from xᵢ on, so there are n − window + 1 entries. 1 ≤ window ≤ n.
Vector moving_average(const Vector& x, int window);

}  // namespace homework
