# Mistakes in a cost of the form loss + (λ/2m) Σ_{j≥1} θⱼ², and in its gradient. They edit l2_penalty.hpp and
# the lines that the references of ridge and logistic have in common.

# The cost

- id: cost-intercept-penalized
  function: penalized_cost
  hint: "Your cost's penalty includes θ₀. The intercept is not penalized: the sum starts at j = 1."
  carries: &from_cost ["*.stopping", "*.stability"]
  variants:
    - "without_intercept(theta).squaredNorm()": "theta.squaredNorm()"

- id: cost-index-1-exempt
  function: penalized_cost
  hint: Your cost lets θ₁ go free in place of θ₀. Eigen counts from 0, so the intercept is entry 0.
  carries: *from_cost
  variants:
    - "without_intercept(theta).squaredNorm()": "(theta.squaredNorm() - theta(1) * theta(1))"

- id: cost-last-index-exempt
  function: penalized_cost
  hint: Your cost lets the last weight go free in place of θ₀. The intercept is the first entry, not the last.
  carries: *from_cost
  variants:
    - "without_intercept(theta).squaredNorm()": "theta.head(theta.size() - 1).squaredNorm()"

- id: cost-penalty-skips-a-weight
  function: penalized_cost
  hint: Your cost's penalty misses one weight besides θ₀. The sum runs from j = 1 to the very last weight.
  carries: *from_cost
  variants:
    - "without_intercept(theta).squaredNorm()": "theta.tail(theta.size() - 2).squaredNorm()"
    - "without_intercept(theta).squaredNorm()": "without_intercept(theta).head(theta.size() - 1).squaredNorm()"

- id: cost-penalty-left-out
  function: penalized_cost
  hint: >-
    Your cost is the bare loss, with the penalty left out. If you did write the penalty, look for integer
    division: 1/2 and 1/m are 0 when both sides are integers.
  variants:
    - "lambda / (2 * m)": "0"

- id: cost-penalty-wrong-sign
  function: penalized_cost
  hint: Your cost is the loss minus the penalty, which rewards large weights. The penalty is added.
  carries: *from_cost
  variants:
    - "lambda / (2 * m)": "-lambda / (2 * m)"

- id: cost-penalty-times-m
  function: penalized_cost
  hint: >-
    Your cost's penalty is multiplied by m where it should be divided. Without brackets, λ/2*m halves λ and then
    multiplies by m.
  carries: *from_cost
  variants:
    - "lambda / (2 * m)": "lambda / 2 * m"

- id: cost-penalty-lost-half
  function: penalized_cost
  hint: Your cost's penalty has lost its ½. Its factor is λ/2m, not λ/m.
  carries: *from_cost
  variants:
    - "lambda / (2 * m)": "lambda / m"

- id: cost-penalty-halved
  function: penalized_cost
  hint: Your cost's penalty is halved twice. Its factor is λ/2m, with a single ½.
  carries: *from_cost
  variants:
    - "lambda / (2 * m)": "lambda / (4 * m)"

- id: cost-penalty-not-averaged
  function: penalized_cost
  hint: >-
    Your cost's penalty is too large by a factor of m or 2m. Either it is not divided by 2m, or it is added once
    per sample inside the loop. It counts once, with the factor λ/2m.
  carries: *from_cost
  variants:
    - "lambda / (2 * m)": "lambda / 2"
    - "lambda / (2 * m)": "lambda"

- id: cost-penalty-divided-twice
  function: penalized_cost
  hint: Your cost's penalty is divided by m twice. Its factor λ/2m already holds the only 1/m.
  carries: *from_cost
  variants:
    - "lambda / (2 * m)": "lambda / (2 * m * m)"
    - "lambda / (2 * m)": "lambda / (4 * m * m)"

- id: cost-norm-unsquared
  function: penalized_cost
  hint: Your cost's penalty uses the norm of the weights. It is the sum of their squares, with no square root.
  carries: *from_cost
  variants:
    - "without_intercept(theta).squaredNorm()": "without_intercept(theta).norm()"

- id: cost-weights-unsquared
  function: penalized_cost
  hint: Your cost's penalty adds up the weights or their sizes. Each weight must be squared before the sum.
  carries: *from_cost
  variants:
    - "without_intercept(theta).squaredNorm()": "without_intercept(theta).sum()"
    - "without_intercept(theta).squaredNorm()": "without_intercept(theta).cwiseAbs().sum()"

- id: cost-lambda-ignored
  function: penalized_cost
  hint: Your cost's penalty is not multiplied by λ, so its strength is always 1.
  carries: *from_cost
  variants:
    - "lambda / (2 * m)": "1 / (2 * m)"

- id: cost-by-columns
  function: penalized_cost
  hint: Your cost divides by the number of columns or weights. m is the number of samples, the rows of X.
  carries: *from_cost
  variants:
    - "return loss + course::l2_penalty(theta, lambda, m);": >-
        return (loss + course::l2_penalty(theta, lambda, m)) * m / X.cols();
    - "lambda / (2 * m)": "lambda / (2.0 * theta.size())"

- id: cost-not-averaged
  function: penalized_cost
  hint: Your cost has lost a 1/m. The loss is a mean over the samples, and the penalty is divided by m as well.
  carries: *from_cost
  variants:
    - "return loss + course::l2_penalty(theta, lambda, m);": "return m * (loss + course::l2_penalty(theta, lambda, m));"
    - "return loss + course::l2_penalty(theta, lambda, m);": "return m * loss + course::l2_penalty(theta, lambda, m);"

- id: cost-integer-division
  function: penalized_cost
  hint: >-
    The loss adds nothing to your cost. The usual cause is integer division: 1/m and 1/(2m) are 0 when m is an
    integer.
  variants:
    - "return loss + course::l2_penalty(theta, lambda, m);": "return 0 * loss;"
    - "return loss + course": "return 0 * loss + course"

- id: float
  function: penalized_cost
  sign: true
  variants:
    - "return loss + course::l2_penalty(theta, lambda, m);": >-
        const float cost = loss + course::l2_penalty(theta, lambda, m); return cost;

# The gradient

- id: gradient-intercept-penalized
  function: penalized_gradient
  hint: "Your gradient shrinks θ₀ too. The intercept is not penalized: entry 0 has no λ term."
  carries: &from_gradient ["*.weights", "*.history", "*.stopping"]
  variants:
    - "lambda / m * without_intercept(theta)": "lambda / m * theta"

- id: gradient-index-1-exempt
  function: penalized_gradient
  hint: Your gradient lets θ₁ go free in place of θ₀. Eigen counts from 0, so the intercept is entry 0.
  carries: *from_gradient
  variants:
    - "return lambda / m * without_intercept(theta);": >-
        Eigen::VectorXd paying = theta; paying(1) = 0; return lambda / m * paying;

- id: gradient-last-index-exempt
  function: penalized_gradient
  hint: Your gradient lets the last weight go free in place of θ₀. The intercept is the first entry, not the last.
  carries: *from_gradient
  variants:
    - "return lambda / m * without_intercept(theta);": >-
        Eigen::VectorXd paying = theta; paying(theta.size() - 1) = 0; return lambda / m * paying;

- id: gradient-penalty-skips-a-weight
  function: penalized_gradient
  hint: One weight besides θ₀ has no penalty in your gradient. Every j from 1 to the very last gets (λ/m)θⱼ.
  carries: *from_gradient
  variants:
    - "return lambda / m * without_intercept(theta);": >-
        Eigen::VectorXd paying = without_intercept(theta); paying(1) = 0; return lambda / m * paying;
    - "return lambda / m * without_intercept(theta);": >-
        Eigen::VectorXd paying = without_intercept(theta); paying(theta.size() - 1) = 0; return lambda / m * paying;

- id: gradient-penalty-left-out
  function: penalized_gradient
  hint: >-
    Your gradient is that of the bare loss, with the penalty left out, so nothing shrinks the weights. If you did
    write the penalty, look for integer division: 1/m is 0 when m is an integer.
  variants:
    - "lambda / m * without": "0 * without"

- id: misprint-gradient-penalty-sign
  function: penalized_gradient
  hint: >-
    The penalty's part of your gradient has the wrong sign, so each step makes the weights grow. The slides have
    this misprint twice, in the linear update and in the gradient for Newton's method. The gradient gains
    +(λ/m)θⱼ, and a descent step therefore takes (αλ/m)θⱼ away.
  carries: *from_gradient
  variants:
    - "lambda / m * without": "-lambda / m * without"

- id: gradient-penalty-doubled
  function: penalized_gradient
  hint: The penalty's part of your gradient is twice too large. The 2 from θⱼ² cancels the ½ in λ/2m.
  carries: *from_gradient
  variants:
    - "lambda / m * without": "2 * lambda / m * without"

- id: gradient-penalty-halved
  function: penalized_gradient
  hint: The penalty's part of your gradient has lost a 2. Differentiating θⱼ² gives 2θⱼ, which turns λ/2m into λ/m.
  carries: *from_gradient
  variants:
    - "lambda / m * without": "lambda / m / 2 * without"

- id: gradient-penalty-not-averaged
  function: penalized_gradient
  hint: >-
    The penalty's part of your gradient is m times too large. Either it has lost its 1/m, or it is added once per
    sample inside the loop. It counts once, as (λ/m)θⱼ.
  carries: *from_gradient
  variants:
    - "lambda / m * without": "lambda * without"

- id: gradient-penalty-times-m
  function: penalized_gradient
  hint: The penalty's part of your gradient is multiplied by m where it should be divided. It is (λ/m)θⱼ.
  carries: *from_gradient
  variants:
    - "lambda / m * without": "lambda * m * without"

- id: gradient-penalty-divided-twice
  function: penalized_gradient
  hint: The penalty's part of your gradient is divided by m twice. It is (λ/m)θⱼ, with a single 1/m.
  carries: *from_gradient
  variants:
    - "lambda / m * without": "lambda / m / m * without"

- id: gradient-lambda-ignored
  function: penalized_gradient
  hint: The penalty's part of your gradient is not multiplied by λ, so its strength is always 1.
  carries: *from_gradient
  variants:
    - "lambda / m * without": "1 / m * without"

- id: gradient-by-columns
  function: penalized_gradient
  hint: Your gradient divides by the number of columns or weights. m is the number of samples, the rows of X.
  carries: *from_gradient
  variants:
    - "return loss_gradient + course::l2_penalty_gradient(theta, lambda, m);": >-
        return (loss_gradient + course::l2_penalty_gradient(theta, lambda, m)) * (m / X.cols());
    - "lambda / m * without": "lambda / theta.size() * without"

- id: gradient-not-averaged
  function: penalized_gradient
  hint: Your gradient has lost a 1/m. The cost is a mean over the samples, so its gradient is divided by m too.
  carries: *from_gradient
  variants:
    - "return loss_gradient + course::l2_penalty_gradient(theta, lambda, m);": >-
        return m * (loss_gradient + course::l2_penalty_gradient(theta, lambda, m));
    - "return loss_gradient + course": "return m * loss_gradient + course"

- id: divided-by-m-twice
  function: penalized_gradient
  hint: Your gradient is divided by m twice, which makes every step m times too short.
  carries: *from_gradient
  variants:
    - "return loss_gradient + course::l2_penalty_gradient(theta, lambda, m);": >-
        return (loss_gradient + course::l2_penalty_gradient(theta, lambda, m)) / m;
    - "return loss_gradient + course": "return loss_gradient / m + course"

- id: gradient-residual-reversed
  function: penalized_gradient
  hint: The loss's part of your gradient has the wrong sign. The residual is the prediction minus y, in that order.
  carries: *from_gradient
  variants:
    - "return loss_gradient + course": "return -loss_gradient + course"

- id: gradient-integer-division
  function: penalized_gradient
  hint: >-
    The data adds nothing to your gradient. The usual cause is integer division: 1/m is 0 when m is an integer.
  variants:
    - "return loss_gradient + course::l2_penalty_gradient(theta, lambda, m);": "return 0 * loss_gradient;"
    - "return loss_gradient + course": "return 0 * loss_gradient + course"

- id: gradient-sum-not-reset
  function: penalized_gradient
  hint: >-
    Each entry of your gradient also holds the sums of the entries before it. The running sum must be reset to zero
    for every weight.
  carries: *from_gradient
  variants:
    - "return loss_gradient + course": >-
        Vector running = loss_gradient; for (int j = 1; j < running.size(); ++j) running(j) += running(j - 1);
        return running + course

- id: uninitialised
  function: penalized_gradient
  sign: true
  variants:
    - "return loss_gradient + course": "Vector sum(theta.size()); return sum + loss_gradient + course"

# The same slip in both

- together: [cost-intercept-penalized, gradient-intercept-penalized]
- together: [cost-index-1-exempt, gradient-index-1-exempt]
- together: [cost-last-index-exempt, gradient-last-index-exempt]
- together: [cost-penalty-skips-a-weight, gradient-penalty-skips-a-weight]
- together: [cost-penalty-left-out, gradient-penalty-left-out]
- together: [cost-penalty-wrong-sign, misprint-gradient-penalty-sign]
- together: [cost-penalty-lost-half, gradient-penalty-doubled]
- together: [cost-penalty-halved, gradient-penalty-halved]
- together: [cost-penalty-not-averaged, gradient-penalty-not-averaged]
- together: [cost-penalty-times-m, gradient-penalty-times-m]
- together: [cost-lambda-ignored, gradient-lambda-ignored]
- together: [cost-by-columns, gradient-by-columns]
- together: [cost-not-averaged, gradient-not-averaged]
