# polynomial_features

- id: features-no-ones
  function: polynomial_features
  hint: The column of ones is missing. Column 0 is x⁰, which gives the model its intercept.
  variants:
    - "return features;": "return features.rightCols(degree);"
    - "features.col(0).setOnes();": "features.col(0) = x;"
    - "return features;": "features.col(0).setZero(); return features;"

- id: features-one-short
  function: polynomial_features
  hint: The highest power is missing. The powers run from 0 to degree, both included, which is degree + 1 columns.
  variants:
    - "return features;": "return features.leftCols(degree);"
    - "return features;": "features.col(degree).setZero(); return features;"
    - "return features;": "features.col(degree).setOnes(); return features;"

- id: features-reversed
  function: polynomial_features
  hint: The powers run from high to low. Column j must hold xʲ, so that column 0 is the intercept.
  variants:
    - "return features;": "return features.rowwise().reverse();"

- id: uninitialised
  function: polynomial_features
  sign: true
  variants:
    - "features.col(0).setOnes();": ""

- id: index-out-of-range
  function: polynomial_features
  sign: true
  variants:
    - "features(x.size(), degree + 1)": "features(x.size(), degree)"

# rms_error

- id: mse-for-rms
  function: rms_error
  hint: This is the mean squared error. The RMS error is its square root, which has the units of y.
  variants:
    - "std::sqrt(residual.squaredNorm() / m)": "residual.squaredNorm() / m"

- id: rms-no-mean
  function: rms_error
  hint: The squared residuals are summed but not averaged. Without the 1/m, the error grows with the amount of data.
  variants:
    - "residual.squaredNorm() / m": "residual.squaredNorm()"

- id: rms-root-misplaced
  function: rms_error
  hint: The division by m is outside the square root. Average the squared residuals first, and take the root last.
  variants:
    - "std::sqrt(residual.squaredNorm() / m)": "residual.norm() / m"

- id: rms-norm-unsquared
  function: rms_error
  hint: The norm of the residuals is not squared. A norm is already a square root, so the root is taken twice.
  variants:
    - "residual.squaredNorm() / m": "residual.norm() / m"

- id: rms-halved
  function: rms_error
  hint: You divide by 2m, as the cost does. The RMS error is a plain mean, with no ½.
  variants:
    - "residual.squaredNorm() / m": "residual.squaredNorm() / (2 * m)"

- id: rms-by-columns
  function: rms_error
  hint: You divide by the number of columns. m is the number of samples, which are the rows of X.
  variants:
    - "residual.squaredNorm() / m": "residual.squaredNorm() / X.cols()"

- id: rms-sample-divisor
  function: rms_error
  hint: You divide by m − 1, as for a sample variance. The RMS error divides by m.
  variants:
    - "residual.squaredNorm() / m": "residual.squaredNorm() / (m - 1)"

- id: rms-always-zero
  function: rms_error
  hint: The error is 0 whatever the input. The usual cause is integer division, as 1/m is 0 when m is an integer.
  variants:
    - "residual.squaredNorm() / m": "1 / X.rows() * residual.squaredNorm()"

- id: no-return
  function: rms_error
  sign: true
  variants:
    - "return std::sqrt(residual.squaredNorm() / m);": "std::sqrt(residual.squaredNorm() / m);"

# least_squares

- id: inverse-left-out
  function: least_squares
  hint: You multiply by XᵀX where the formula has its inverse. θ is the solution of the system XᵀXθ = Xᵀy.
  variants:
    - "X.householderQr().solve(y)": "X.transpose() * (X * (X.transpose() * y))"

- id: float
  function: least_squares
  sign: true
  variants:
    - "X.householderQr().solve(y)": "X.householderQr().solve(y).unaryExpr([](float x) -> double { return x; })"

# solve_weighted. The other two solvers may call it, as they do in the reference.

- id: misprint-linear-penalty
  function: solve_weighted
  hint: >-
    Your penalty is pⱼθⱼ, not pⱼθⱼ². The slide with 9999θ₃ + 9999θ₄ has a misprint: without the squares, the
    cost rewards hugely negative weights and does not push them to zero.
  carries: &callers [solve_ridge, normal_equation]
  undefined_on: &singular [more columns than rows, two equal columns]
  variants:
    - {"A.diagonal() += penalties;": "", "solve(X.transpose() * y)": "solve(X.transpose() * y - penalties / 2)"}
    - {"A.diagonal() += penalties;": "", "solve(X.transpose() * y)": "solve(X.transpose() * y - penalties)"}
    - {"A.diagonal() += penalties;": "", "solve(X.transpose() * y)": "solve(X.transpose() * y - X.rows() * penalties)"}

- id: penalty-squared
  function: solve_weighted
  hint: &squared >-
    The penalty's strength is squared. It enters XᵀX's diagonal as it is; extra rows stacked under X must hold
    its square root, because least squares squares them.
  carries: *callers
  variants:
    - "+= penalties;": "+= penalties.cwiseProduct(penalties);"

- id: penalty-left-out
  function: solve_weighted
  hint: &left_out The penalty has no effect, so this is plain least squares. It belongs on the diagonal of XᵀX.
  undefined_on: *singular
  variants:
    - "A.diagonal() += penalties;": ""

- id: penalty-wrong-sign
  function: solve_weighted
  hint: &wrong_sign The penalty is subtracted from XᵀX, which rewards large weights. It must be added.
  carries: *callers
  # A Cholesky solver gives up on these, as the matrix is no longer positive definite.
  undefined_on: &indefinite
    [more columns than rows, two equal columns, a large lambda, 9999 on the last two weights]
  variants:
    - "+= penalties;": "-= penalties;"

- id: penalty-times-m
  function: solve_weighted
  hint: &times_m >-
    The penalty is m times too strong, as if added once per sample. This objective has no 1/m on either term.
  carries: *callers
  variants:
    - "+= penalties;": "+= X.rows() * penalties;"

- id: penalty-over-m
  function: solve_weighted
  hint: &over_m >-
    The penalty is divided by m but XᵀX is not. In the cost both terms have the 1/m, so it cancels at the minimum.
  carries: *callers
  variants:
    - "+= penalties;": "+= penalties / X.rows();"

- id: penalty-doubled
  function: solve_weighted
  hint: &doubled The penalty is twice too strong. Differentiating brings a 2 down from both terms, so it cancels.
  carries: *callers
  variants:
    - "+= penalties;": "+= 2 * penalties;"

- id: penalty-halved
  function: solve_weighted
  hint: &halved The penalty is half as strong as it should be. This objective has no ½ on either term.
  carries: *callers
  variants:
    - "+= penalties;": "+= penalties / 2;"

- id: intercept-free
  function: solve_weighted
  hint: &free >-
    θ₀ is left out of the penalty. Only normal_equation frees the intercept by itself; here the sum starts at j = 0.
  carries: [solve_ridge]
  variants:
    - "A.diagonal() += penalties;": "A.diagonal() += penalties; A(0, 0) -= penalties(0);"

- id: penalties-all-alike
  function: solve_weighted
  hint: Every weight gets the same penalty. Weight j has its own, which goes on entry j of the diagonal.
  undefined_on: [9999 on the last two weights]
  variants:
    - "return solve_weighted(X, y, slopes_only);": >-
        Matrix A = X.transpose() * X; A.diagonal() += slopes_only; return A.ldlt().solve(X.transpose() * y);
      "A.diagonal() += penalties;": "A.diagonal().array() += penalties(0);"

# solve_ridge

- id: intercept-free
  function: solve_ridge
  hint: *free
  variants:
    - "return solve_weighted(X, y, every_weight);": "return normal_equation(X, y, lambda);"

- id: penalty-left-out
  function: solve_ridge
  hint: *left_out
  undefined_on: *singular
  variants:
    - "y, every_weight)": "y, 0 * every_weight)"

- id: penalty-wrong-sign
  function: solve_ridge
  hint: *wrong_sign
  undefined_on: *indefinite
  variants:
    - "y, every_weight)": "y, -every_weight)"

- {id: penalty-squared, function: solve_ridge, hint: *squared, variants: ["y, every_weight)": "y, lambda * every_weight)"]}
- {id: penalty-times-m, function: solve_ridge, hint: *times_m, variants: ["y, every_weight)": "y, X.rows() * every_weight)"]}
- {id: penalty-over-m, function: solve_ridge, hint: *over_m, variants: ["y, every_weight)": "y, every_weight / X.rows())"]}
- {id: penalty-doubled, function: solve_ridge, hint: *doubled, variants: ["y, every_weight)": "y, 2 * every_weight)"]}
- {id: penalty-halved, function: solve_ridge, hint: *halved, variants: ["y, every_weight)": "y, every_weight / 2)"]}

- id: lambda-ignored
  function: solve_ridge
  hint: &ignored The penalty is there, but its strength is always 1. It must be multiplied by λ.
  variants:
    - "y, every_weight)": "y, Vector::Ones(X.cols()))"

- id: lambda-on-every-entry
  function: solve_ridge
  hint: &every_entry λ is added to every entry of XᵀX. Each weight is penalized alone, so it goes on the diagonal only.
  undefined_on: *singular
  variants:
    - "return solve_weighted(X, y, every_weight);": >-
        Matrix A = X.transpose() * X; A.array() += lambda; return A.ldlt().solve(X.transpose() * y);

# normal_equation

- id: intercept-penalized
  function: normal_equation
  hint: "Your penalty includes θ₀. The intercept is not penalized here: the sum starts at j = 1."
  variants:
    - "slopes_only(0) = 0;": ""

- id: index-1-exempt
  function: normal_equation
  hint: θ₁ goes free in place of θ₀. Eigen counts from 0, so the intercept is entry 0.
  variants:
    - "slopes_only(0) = 0;": "slopes_only(1) = 0;"

- id: last-index-exempt
  function: normal_equation
  hint: The last weight goes free in place of θ₀. The intercept is the first column of X, not the last.
  variants:
    - "slopes_only(0) = 0;": "slopes_only(X.cols() - 1) = 0;"

- id: penalty-skips-a-weight
  function: normal_equation
  hint: One weight besides θ₀ goes unpenalized. The sum runs from j = 1 to the very last weight.
  variants:
    - "slopes_only(0) = 0;": "slopes_only(0) = 0; slopes_only(1) = 0;"
    - "slopes_only(0) = 0;": "slopes_only(0) = slopes_only(X.cols() - 1) = 0;"

- id: penalty-left-out
  function: normal_equation
  hint: *left_out
  undefined_on: *singular
  variants:
    - "y, slopes_only)": "y, 0 * slopes_only)"

- id: penalty-wrong-sign
  function: normal_equation
  hint: *wrong_sign
  undefined_on: *indefinite
  variants:
    - "y, slopes_only)": "y, -slopes_only)"

- {id: penalty-squared, function: normal_equation, hint: *squared, variants: ["y, slopes_only)": "y, lambda * slopes_only)"]}
- {id: penalty-times-m, function: normal_equation, hint: *times_m, variants: ["y, slopes_only)": "y, X.rows() * slopes_only)"]}
- {id: penalty-over-m, function: normal_equation, hint: *over_m, variants: ["y, slopes_only)": "y, slopes_only / X.rows())"]}
- {id: penalty-doubled, function: normal_equation, hint: *doubled, variants: ["y, slopes_only)": "y, 2 * slopes_only)"]}
- {id: penalty-halved, function: normal_equation, hint: *halved, variants: ["y, slopes_only)": "y, slopes_only / 2)"]}

- id: lambda-ignored
  function: normal_equation
  hint: *ignored
  variants:
    - "slopes_only(0) = 0;": "slopes_only.setOnes(); slopes_only(0) = 0;"

- id: lambda-on-every-entry
  function: normal_equation
  hint: *every_entry
  undefined_on: *singular
  variants:
    - "return solve_weighted(X, y, slopes_only);": >-
        Matrix A = X.transpose() * X; A.array() += lambda; A(0, 0) -= lambda; return A.ldlt().solve(X.transpose() * y);
    - "return solve_weighted(X, y, slopes_only);": >-
        Matrix A = X.transpose() * X; A.bottomRightCorner(X.cols() - 1, X.cols() - 1).array() += lambda;
        return A.ldlt().solve(X.transpose() * y);
