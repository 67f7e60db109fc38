# Mistakes in the step θ ← θ − α∇. They edit `descend` in iterate.hpp.

- id: weights-updated-one-at-a-time
  function: gradient_descent
  hint: >-
    Each weight's update already sees the new values of the weights before it. Work out the whole gradient at the
    old θ, and only then move all the weights.
  carries: &same_path [gradient_descent.history, gradient_descent.stopping]
  variants:
    - &step "return theta - alpha * gradient(X, y, theta, lambda);": >-
        Eigen::VectorXd next = theta;
        for (int j = 0; j < next.size(); ++j) next(j) -= alpha * gradient(X, y, next, lambda)(j);
        return next;
    - *step : >-
        Eigen::VectorXd next = theta; next(0) -= alpha * gradient(X, y, theta, lambda)(0);
        const double first = next(0); next -= alpha * gradient(X, y, next, lambda); next(0) = first;
        return next;

- id: gradient-not-reset
  function: gradient_descent
  hint: >-
    Each step still holds the gradient of the steps before it. The sum over the samples must start from zero at
    every iteration.
  carries: *same_path
  variants:
    - &kept "const auto step =": "Eigen::VectorXd sum = 0 * start; const auto step ="
      *step : "sum += gradient(X, y, theta, lambda); return theta - alpha * sum;"
    - *kept : "Eigen::VectorXd sum = 0 * start; const auto step ="
      *step : >-
        const Eigen::VectorXd loss = gradient(X, y, theta, 0.0); sum += loss;
        return theta - alpha * (sum + gradient(X, y, theta, lambda) - loss);
    - *kept : "Eigen::VectorXd sum = 0 * start; const auto step ="
      *step : "sum = sum / X.rows() + gradient(X, y, theta, lambda); return theta - alpha * sum;"

- id: divided-by-m-twice
  function: gradient_descent
  hint: Your step is divided by m twice. The gradient already holds the 1/m, so the step is α times the gradient.
  carries: *same_path
  variants:
    - "theta - alpha * gradient": "theta - alpha / X.rows() * gradient"

- id: step-uphill
  function: gradient_descent
  hint: Your step goes uphill. The gradient points to where the cost rises, so the step is subtracted from θ.
  carries: *same_path
  variants:
    - "theta - alpha * gradient": "theta + alpha * gradient"

- id: alpha-ignored
  function: gradient_descent
  hint: Your step is the whole gradient. It must be scaled by the learning rate α.
  carries: *same_path
  variants:
    - "theta - alpha * gradient": "theta - gradient"

- id: misprint-penalty-without-alpha
  function: gradient_descent
  hint: >-
    The penalty's part of your step is not scaled by α, so you solve the problem for λ/α. The slide with the
    logistic update has this misprint: its −(λ/m)θⱼ should be −(αλ/m)θⱼ.
  carries: *same_path
  variants:
    - "alpha * gradient(X, y, theta, lambda)": "alpha * gradient(X, y, theta, lambda / alpha)"

- id: decay-out-of-step
  function: gradient_descent
  hint: >-
    You shrink the weights and take the loss's step one after the other, so one of them sees a θ that has already
    moved. Both parts are worked out at the old θ.
  carries: *same_path
  variants:
    - *step : >-
        const Eigen::VectorXd moved = theta - alpha * gradient(X, y, theta, 0.0);
        return moved - alpha * (gradient(X, y, moved, lambda) - gradient(X, y, moved, 0.0));
    - *step : >-
        const Eigen::VectorXd shrunk = theta - alpha * (gradient(X, y, theta, lambda) - gradient(X, y, theta, 0.0));
        return shrunk - alpha * gradient(X, y, shrunk, 0.0);

# This one edits `iterate`. It is here because only descent has a case whose change is exactly the tolerance.
- id: stop-at-equal-change
  function: gradient_descent
  hint: >-
    You also stop when the change in cost equals the tolerance. It has to be less, so a tolerance of 0 never ends a
    run early.
  variants:
    - "< stop.tolerance": "<= stop.tolerance"
