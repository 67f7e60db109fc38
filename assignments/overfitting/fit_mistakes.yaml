# fit_polynomial, which every other fit calls.

- id: intercept-penalized
  function: fit_polynomial
  hint: "Your fit penalizes θ₀. The intercept is free: the sum starts at j = 1."
  carries: &callers [weight_norms, degree_curve, lambda_curve, learning_curve, cross_validate, select_lambda, diagnose]
  variants:
    - "normal_equation(X, data.y, lambda)": "solve_ridge(X, data.y, lambda)"

- id: index-1-exempt
  function: fit_polynomial
  hint: θ₁ goes free in place of θ₀. Eigen counts from 0, so the intercept is entry 0.
  carries: *callers
  undefined_on: [degree 0]
  variants:
    - "return ridge::normal_equation(X, data.y, lambda);": >-
        Vector p = Vector::Constant(degree + 1, lambda); if (degree > 0) p(1) = 0;
        return ridge::solve_weighted(X, data.y, p);

- id: last-index-exempt
  function: fit_polynomial
  hint: The last weight goes free in place of θ₀. The intercept belongs to the first column, x⁰.
  carries: *callers
  variants:
    - "return ridge::normal_equation(X, data.y, lambda);": >-
        Vector p = Vector::Constant(degree + 1, lambda); p(degree) = 0; return ridge::solve_weighted(X, data.y, p);

- id: penalty-skips-a-weight
  function: fit_polynomial
  hint: The last weight goes unpenalized, as well as θ₀. The sum runs from j = 1 to j = degree, both included.
  carries: *callers
  variants:
    - "return ridge::normal_equation(X, data.y, lambda);": >-
        Vector p = Vector::Constant(degree + 1, lambda); p(0) = p(degree) = 0;
        return ridge::solve_weighted(X, data.y, p);

- id: penalty-left-out
  function: fit_polynomial
  hint: λ has no effect, so this is plain least squares. The penalty belongs on the diagonal of XᵀX.
  # With all candidates tied, select_lambda's choice is arbitrary.
  undefined_on: &choices
    [five rising lambdas, five lambdas in no order, six folds, large values of y, the best lambda comes first,
     the best lambda comes last]
  variants:
    - "(X, data.y, lambda)": "(X, data.y, 0)"

- id: lambda-ignored
  function: fit_polynomial
  hint: The penalty is there, but its strength is always 1. It must be multiplied by λ.
  undefined_on: *choices
  variants:
    - "(X, data.y, lambda)": "(X, data.y, 1)"

- id: penalty-wrong-sign
  function: fit_polynomial
  hint: The penalty is subtracted from XᵀX, which rewards large weights. It must be added.
  carries: *callers
  # A Cholesky solver gives up on these, as the matrix is no longer positive definite.
  undefined_on: [a penalized fit of degree 9, a large lambda]
  variants:
    - "(X, data.y, lambda)": "(X, data.y, -lambda)"

- id: penalty-times-m
  function: fit_polynomial
  hint: The penalty is m times too strong, as if added once per sample. This objective has no 1/m on either term.
  carries: *callers
  variants:
    - "(X, data.y, lambda)": "(X, data.y, lambda * X.rows())"

- id: penalty-over-m
  function: fit_polynomial
  hint: The penalty is divided by m but XᵀX is not. This objective has no 1/m on either term.
  carries: *callers
  variants:
    - "(X, data.y, lambda)": "(X, data.y, lambda / X.rows())"

- id: penalty-doubled
  function: fit_polynomial
  hint: The penalty is twice too strong. Differentiating brings a 2 down from both terms, so it cancels.
  carries: *callers
  variants:
    - "(X, data.y, lambda)": "(X, data.y, 2 * lambda)"

- id: penalty-halved
  function: fit_polynomial
  hint: The penalty is half as strong as it should be. This objective has no ½ on either term.
  carries: *callers
  variants:
    - "(X, data.y, lambda)": "(X, data.y, lambda / 2)"

- id: penalty-squared
  function: fit_polynomial
  hint: >-
    The penalty's strength is squared. λ enters XᵀX's diagonal as it is; extra rows stacked under X must hold its
    square root, because least squares squares them.
  carries: *callers
  variants:
    - "(X, data.y, lambda)": "(X, data.y, lambda * lambda)"

- id: lambda-on-every-entry
  function: fit_polynomial
  hint: λ is added to every entry of XᵀX. Each weight is penalized alone, so it goes on the diagonal only.
  carries: *callers
  variants:
    - "return ridge::normal_equation(X, data.y, lambda);": >-
        Matrix A = X.transpose() * X; A.array() += lambda; A(0, 0) -= lambda;
        return A.ldlt().solve(X.transpose() * data.y);

- id: features-one-short
  function: fit_polynomial
  hint: The highest power is missing. The powers run from 0 to degree, both included, which is degree + 1 weights.
  undefined_on: [degree 0, only degree 0, up to degree 1, up to degree 4, up to degree 9]
  variants:
    - "polynomial_features(data.x, degree);": "polynomial_features(data.x, std::max(degree - 1, 0));"

- id: float
  function: fit_polynomial
  sign: true
  variants:
    - "(X, data.y, lambda)": "(X, data.y, lambda).unaryExpr([](float w) -> double { return w; })"

# weight_norms

- id: norm-includes-intercept
  function: weight_norms
  hint: "Your norm includes θ₀. The intercept only shifts the curve and cannot make it wiggle: start at j = 1."
  variants:
    - "theta.tail(theta.size() - 1).norm()": "theta.norm()"

- id: norm-squared
  function: weight_norms
  hint: This is the sum of the squared weights. The norm is its square root.
  variants:
    - "theta.tail(theta.size() - 1).norm()": "theta.tail(degree).squaredNorm()"

- id: norm-of-absolute-values
  function: weight_norms
  hint: You add up the weights' absolute values. This norm is the root of the sum of their squares.
  variants:
    - "theta.tail(theta.size() - 1).norm()": "theta.tail(degree).cwiseAbs().sum()"

- id: last-index-exempt
  function: weight_norms
  hint: The last weight is left out in place of θ₀. The intercept is the first entry of θ.
  variants:
    - "theta.tail(theta.size() - 1).norm()": "theta.head(degree).norm()"

- id: norm-skips-a-weight
  function: weight_norms
  hint: One weight besides θ₀ is left out. The sum runs from j = 1 to j = degree, both included.
  variants:
    - "theta.tail(theta.size() - 1).norm()": "theta.tail(degree - 1).norm()"
    - "theta.tail(theta.size() - 1).norm()": "theta.segment(1, degree - 1).norm()"

- id: index-out-of-range
  function: weight_norms
  sign: true
  variants:
    - "Vector norms(lambdas.size());": "Vector norms;"

- id: uninitialised
  function: weight_norms
  sign: true
  variants:
    - "norms(k) = theta": "norms(k) += theta"
