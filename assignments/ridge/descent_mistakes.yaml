# Mistakes in the squared loss. Those in the penalty, the step and the loop are shared with logistic.

- id: cost-lost-half
  function: penalized_cost
  hint: The cost is twice too large. The whole sum is divided by 2m, so that the 2 cancels in the gradient.
  carries: &from_cost ["*.stopping"]
  variants:
    - "return loss + course::l2_penalty(theta, lambda, m);": "return 2 * (loss + course::l2_penalty(theta, lambda, m));"

- id: cost-loss-lost-half
  function: penalized_cost
  hint: The squared residuals are divided by m. Like the penalty, they are divided by 2m.
  carries: *from_cost
  variants:
    - ".squaredNorm() / (2 * m)": ".squaredNorm() / m"

- id: cost-times-m
  function: penalized_cost
  hint: The cost is multiplied by m where it should be divided. Without brackets, / 2 * m halves and then multiplies.
  carries: *from_cost
  variants:
    - "return loss + course::l2_penalty(theta, lambda, m);": "return m * m * (loss + course::l2_penalty(theta, lambda, m));"
    - ".squaredNorm() / (2 * m)": ".squaredNorm() / 2 * m"

- id: cost-residual-unsquared
  function: penalized_cost
  hint: The norm of the residuals is not squared. The loss is the sum of their squares, with no root.
  carries: *from_cost
  variants:
    - "(X * theta - y).squaredNorm()": "(X * theta - y).norm()"

- id: gradient-doubled
  function: penalized_gradient
  hint: The gradient has a stray factor of 2. The 2 from the square cancels the ½ in the cost.
  carries: &from_gradient ["*.weights", "*.history", "*.stopping"]
  variants:
    - "return loss_gradient + course::l2_penalty_gradient(theta, lambda, m);": >-
        return 2 * (loss_gradient + course::l2_penalty_gradient(theta, lambda, m));
    - "X.transpose() * residual / m": "2 * (X.transpose() * residual) / m"

- id: gradient-halved
  function: penalized_gradient
  hint: The gradient still has the cost's ½. It cancels against the 2 from the square, leaving 1/m.
  carries: *from_gradient
  variants:
    - "return loss_gradient + course::l2_penalty_gradient(theta, lambda, m);": >-
        return (loss_gradient + course::l2_penalty_gradient(theta, lambda, m)) / 2;

- together: [cost-lost-half, gradient-doubled]
