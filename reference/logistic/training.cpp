#include "iterate.hpp"
#include "logistic.hpp"

namespace logistic {

Fit gradient_descent(const Matrix& X, const Vector& y, const Vector& start, double lambda, double alpha,
                     const Stop& stop) {
  return course::descend<Fit>(X, y, start, lambda, alpha, stop, penalized_cost, penalized_gradient);
}

// H is symmetric and positive definite, so LDLᵀ gives H⁻¹∇ without forming the inverse.
Fit newton(const Matrix& X, const Vector& y, const Vector& start, double lambda, const Stop& stop) {
  const auto full_step = [&](const Vector& theta) -> Vector {
    const Vector gradient = penalized_gradient(X, y, theta, lambda);
    const Matrix H = penalized_hessian(X, theta, lambda);
    return theta - H.ldlt().solve(gradient);
  };
  return course::iterate<Fit>(X, y, start, lambda, stop, penalized_cost, full_step);
}

}  // namespace logistic
