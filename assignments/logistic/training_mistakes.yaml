# Mistakes in the two updates. Those that repeat an id of the gradient or the Hessian are the same slip, made in an
# update that does not call them. It is then paid for in the weights, and carries to the history.

# gradient_descent

- together: [misprint-x0, misprint-penalty-without-alpha]

- id: misprint-x0
  function: gradient_descent
  hint: >-
    You multiply the residuals by x₀ for every weight, so the data moves all the weights alike. The slide with the
    logistic update has this misprint, in both its forms: for θⱼ, the residual is multiplied by xⱼ.
  carries: &same_descent [gradient_descent.history, gradient_descent.stopping]
  variants:
    - &slope "penalized_cost, penalized_gradient);": >-
        penalized_cost, [](const Matrix& X, const Vector& y, const Vector& theta, double lambda) -> Vector {
          const Vector loss = penalized_gradient(X, y, theta, 0);
          return penalized_gradient(X, y, theta, lambda) - loss + Vector::Constant(loss.size(), loss(0));
        });

# The slide's first form has both misprints.
- together: [misprint-x0, misprint-penalty-without-alpha]

- id: misprint-gradient-penalty-sign
  function: gradient_descent
  hint: >-
    The penalty's part of your step has the wrong sign, so it makes the weights grow. The slides have this misprint
    twice, in the linear update and in the gradient for Newton's method. A descent step takes (αλ/m)θⱼ away.
  carries: *same_descent
  variants:
    - "alpha * gradient(X, y, theta, lambda)": "alpha * gradient(X, y, theta, -lambda)"

- id: gradient-intercept-penalized
  function: gradient_descent
  hint: "Your step shrinks θ₀ too. The intercept is not penalized: its update has no λ term."
  carries: *same_descent
  variants:
    - "alpha * gradient(X, y, theta, lambda)": "alpha * (gradient(X, y, theta, 0.0) + lambda / X.rows() * theta)"

- id: gradient-penalty-not-averaged
  function: gradient_descent
  hint: >-
    The penalty's part of your step is m times too large. Either it has lost its 1/m, or it is added once per sample
    inside the loop. It counts once, as (αλ/m)θⱼ.
  carries: *same_descent
  variants:
    - "alpha * gradient(X, y, theta, lambda)": "alpha * gradient(X, y, theta, lambda * X.rows())"

# newton

- id: newton-uphill
  function: newton
  hint: Your Newton step goes the wrong way, away from the minimum. H⁻¹∇ is subtracted from θ, with ∇ pointing uphill.
  carries: &same_newton [newton.history, newton.stopping]
  variants:
    - &step "theta - H.ldlt().solve(gradient);": "theta + H.ldlt().solve(gradient);"

- id: newton-inverse-left-out
  function: newton
  hint: You multiply the gradient by H where the step has H⁻¹. The step d is the solution of the system Hd = ∇.
  carries: *same_newton
  variants:
    - *step : "theta - H * gradient;"

- id: newton-inverse-by-entry
  function: newton
  hint: You invert H entry by entry, or only its diagonal. Newton's step needs the inverse of the matrix as a whole.
  carries: *same_newton
  variants:
    - *step : "theta - Matrix(H.cwiseInverse()) * gradient;"
    - *step : "theta - gradient.cwiseQuotient(H.diagonal());"

- id: newton-no-hessian
  function: newton
  hint: Your step is the plain gradient, as in gradient descent with α = 1. Newton's method multiplies it by H⁻¹.
  variants:
    - *step : "theta - gradient;"

- id: newton-damped
  function: newton
  hint: You take only a fixed share of each Newton step. The method has no learning rate, and the step is taken in full.
  carries: *same_newton
  variants:
    - *step : "theta - H.ldlt().solve(Vector(0.5 * gradient));"
    - *step : "theta - H.ldlt().solve(Vector(0.1 * gradient));"

- id: newton-step-divided-by-m
  function: newton
  hint: >-
    Your Newton step is m times too short. The gradient and the Hessian each hold one 1/m, and the two cancel in H⁻¹∇,
    so nothing more is divided by m.
  carries: *same_newton
  variants:
    - *step : "theta - H.ldlt().solve(Vector(gradient / X.rows()));"

- id: newton-hessian-frozen
  function: newton
  hint: You keep the Hessian of the start for every step. It depends on θ through h, so each update needs a new one.
  carries: *same_newton
  variants:
    - &hessian "penalized_hessian(X, theta, lambda)": "penalized_hessian(X, start, lambda)"

- id: newton-sums-not-reset
  function: newton
  hint: >-
    Each step still holds the gradient or the Hessian of the steps before it. Their sums over the samples must start
    from zero at every iteration.
  carries: *same_newton
  variants:
    - &kept "const auto full_step =": "Vector sum = 0 * start; const auto full_step ="
      &gradient "penalized_gradient(X, y, theta, lambda)": "(sum += penalized_gradient(X, y, theta, lambda))"
    - *kept : "Matrix sum = Matrix::Zero(X.cols(), X.cols()); const auto full_step ="
      *hessian : "(sum += penalized_hessian(X, theta, lambda))"
    - *kept : "Vector sum = 0 * start; Matrix total = Matrix::Zero(X.cols(), X.cols()); const auto full_step ="
      *gradient : "(sum += penalized_gradient(X, y, theta, lambda))"
      *hessian : "(total += penalized_hessian(X, theta, lambda))"

- id: weights-updated-one-at-a-time
  function: newton
  hint: >-
    Each weight's update already sees the new values of the weights before it. Work out the whole step at the old θ,
    and only then move all the weights.
  carries: *same_newton
  variants:
    - "return theta - H.ldlt().solve(gradient);": >-
        Vector next = theta;
        for (int j = 0; j < next.size(); ++j)
          next(j) -= Vector(penalized_hessian(X, next, lambda).ldlt().solve(penalized_gradient(X, y, next, lambda)))(j);
        return next;

- id: newton-penalty-left-out
  function: newton
  hint: >-
    Your Newton step is that of the bare loss, so λ has no effect on the weights. Both the gradient and the Hessian
    include the penalty.
  variants:
    - *gradient : "penalized_gradient(X, y, theta, 0)"
      *hessian : "penalized_hessian(X, theta, 0)"

- id: misprint-gradient-penalty-sign
  function: newton
  hint: >-
    The penalty's part of your gradient has the wrong sign, so it makes the weights grow. The slide with the gradient
    for Newton's method has this misprint: its −(λ/m)θⱼ should be +(λ/m)θⱼ.
  carries: *same_newton
  variants:
    - *gradient : "penalized_gradient(X, y, theta, -lambda)"

- id: misprint-hessian-lambda
  function: newton
  hint: >-
    The penalty's part of your Hessian is λD, which is m times too large. The slide with the Hessian has this misprint:
    the derivative of (λ/m)θⱼ is λ/m, so it should be (λ/m)D, added once. With λD, Newton's steps are far too short.
  carries: *same_newton
  variants:
    - *hessian : "penalized_hessian(X, theta, lambda * X.rows())"

- together: [misprint-gradient-penalty-sign, misprint-hessian-lambda]

- id: hessian-weight-h
  function: newton
  hint: Your Hessian weights each sample by h alone. The weight is the sigmoid's slope, h(1 − h).
  carries: *same_newton
  variants:
    - *hessian : >-
        penalized_hessian(X, theta, lambda) - penalized_hessian(X, theta, 0)
        + Matrix(X.transpose() * sigmoid(X * theta).asDiagonal() * X / X.rows())

- id: gradient-intercept-penalized
  function: newton
  hint: "Your gradient shrinks θ₀ too. The intercept is not penalized: entry 0 has no λ term."
  carries: *same_newton
  variants:
    - *gradient : "penalized_gradient(X, y, theta, 0) + lambda / X.rows() * theta"

- id: hessian-intercept-penalized
  function: newton
  hint: "Your Hessian's penalty includes θ₀. The intercept is not penalized: the first diagonal entry gets no λ term."
  carries: *same_newton
  variants:
    - *hessian : "penalized_hessian(X, theta, 0) + lambda / X.rows() * Matrix::Identity(X.cols(), X.cols())"

- together: [gradient-intercept-penalized, hessian-intercept-penalized]
