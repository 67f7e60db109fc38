# Mistakes in the cross-entropy and its gradient. Those in the penalty are shared with ridge.

# The cost

- id: cost-loss-sign
  function: penalized_cost
  hint: >-
    Your loss is negative: it is the mean log-likelihood. The logarithm of a probability is below 0, so the sum needs
    a minus sign in front to make it a cost.
  carries: &from_cost ["*.stopping", "*.stability"]
  variants:
    - "return loss + course": "return -loss + course"
    - "return loss + course": "return -loss - course"

- id: cost-loss-halved
  function: penalized_cost
  hint: Your cross-entropy is divided by 2m, as the squared error was. It is a plain mean, and only the penalty has a ½.
  carries: *from_cost
  variants:
    - "return loss + course": "return loss / 2 + course"

- id: cost-labels-swapped
  function: penalized_cost
  hint: >-
    Your loss rewards the wrong label, as if h were the probability of 0. log h goes with y and log(1 − h) with 1 − y,
    where h rises with the score.
  carries: *from_cost
  variants:
    - "cross_entropy(z(i), y(i))": "cross_entropy(z(i), 1 - y(i))"

- id: cost-one-class-only
  function: penalized_cost
  hint: Only the samples with label 1 add to your loss. Those with label 0 each cost −log(1 − h).
  carries: *from_cost
  variants:
    - &loss "return y * softplus(-z) + (1 - y) * softplus(z);": "return y * softplus(-z);"

- id: cost-terms-opposed
  function: penalized_cost
  hint: >-
    The two terms of your cross-entropy have opposite signs. The minus in front covers both y log h and
    (1 − y) log(1 − h), so look at your brackets.
  carries: *from_cost
  variants:
    - *loss : "return y * softplus(-z) - (1 - y) * softplus(z);"
    - *loss : "return -y * softplus(-z) + (1 - y) * softplus(z);"

- id: cost-labels-not-signed
  function: penalized_cost
  hint: >-
    Your loss is log(1 + e^−yz), which is meant for labels of −1 and 1. Here they are 0 and 1, so each sample with
    label 0 costs log 2 whatever its score.
  carries: *from_cost
  variants:
    - *loss : "return softplus(-y * z);"

- id: cost-log-base
  function: penalized_cost
  hint: Your logarithms are to base 2 or 10. The cross-entropy uses the natural logarithm.
  carries: *from_cost
  variants:
    - "return loss + course": "return loss / std::log(2.0) + course"
    - "return loss + course": "return loss / std::log(10.0) + course"

- id: cost-squared-error
  function: penalized_cost
  hint: Your loss is the squared error of h, as in linear regression. With a sigmoid that is not convex. Use the cross-entropy.
  carries: ["*.stopping"]
  variants:
    - *loss : "return std::pow(probability(z) - y, 2) / 2;"
    - *loss : "return std::pow(probability(z) - y, 2);"

# Large scores

- id: log-of-zero
  function: penalized_cost
  hint: >-
    For a large score h rounds to exactly 0 or 1, so your cost takes log(0), and is infinite or NaN. Put the formula
    for h into the loss and simplify, so that you work from the score and never take the logarithm of a probability.
  variants:
    - *loss : "const double h = probability(z); return -y * std::log(h) - (1 - y) * std::log(1 - h);"
    - *loss : "const double h = probability(z); return -std::log(y == 1 ? h : 1 - h);"

- id: cost-overflows
  function: penalized_cost
  hint: >-
    Your cost is not finite once a score passes ±710, where e^|z| overflows and a probability becomes 0. Take the
    larger term out of log(1 + e^z), so that e is only ever raised to a negative power.
  variants:
    - *loss : "return std::log(1 + std::exp(z)) - y * z;"
    - *loss : "return std::log(1 + std::exp(y == 1 ? -z : z));"

# A bound on h and the same number added inside the logarithm give the same cost on large scores.
- id: cost-clipped
  function: penalized_cost
  hint: &clipped >-
    Your cost clips the score or the probability, or adds a small number inside the logarithm. That keeps it finite,
    but caps what a sample can cost, and a wrong score of 1000 should cost 1000. Work out the loss from the score itself.
  variants:
    - *loss : "const double h = probability(z); return -y * std::log(h + 1e-12) - (1 - y) * std::log(1 - h + 1e-12);"
    - *loss : >-
        const double h = std::clamp(probability(z), 1e-15, 1 - 1e-15); return -y * std::log(h) - (1 - y) * std::log(1 - h);
    - *loss : >-
        const double h = std::clamp(probability(z), 0x1p-52, 1 - 0x1p-52); return -y * std::log(h) - (1 - y) * std::log(1 - h);
    - *loss : >-
        const double h = std::clamp(probability(z), 1e-14, 1 - 1e-14); return -y * std::log(h) - (1 - y) * std::log(1 - h);
    - *loss : >-
        const double h = std::clamp(probability(z), 1e-10, 1 - 1e-10); return -y * std::log(h) - (1 - y) * std::log(1 - h);
    - *loss : >-
        const double h = std::clamp(probability(z), 1e-9, 1 - 1e-9); return -y * std::log(h) - (1 - y) * std::log(1 - h);
    - *loss : >-
        const double h = std::clamp(probability(z), 1e-8, 1 - 1e-8); return -y * std::log(h) - (1 - y) * std::log(1 - h);
    - *loss : >-
        const double h = std::clamp(probability(z), 1e-7, 1 - 1e-7); return -y * std::log(h) - (1 - y) * std::log(1 - h);
    - *loss : "const double h = probability(z); return -y * std::log(h + 1e-16) - (1 - y) * std::log(1 - h + 1e-16);"
    - *loss : "const double h = probability(z); return -y * std::log(h + 1e-300) - (1 - y) * std::log(1 - h + 1e-300);"
    - *loss : >-
        const double h = probability(std::clamp(z, -30.0, 30.0)); return -y * std::log(h) - (1 - y) * std::log(1 - h);
    - "cross_entropy(z(i), y(i))": "cross_entropy(std::clamp(z(i), -20.0, 20.0), y(i))"
    - "cross_entropy(z(i), y(i))": "cross_entropy(std::clamp(z(i), -30.0, 30.0), y(i))"
    - "cross_entropy(z(i), y(i))": "cross_entropy(std::clamp(z(i), -50.0, 50.0), y(i))"
    - "cross_entropy(z(i), y(i))": "cross_entropy(std::clamp(z(i), -500.0, 500.0), y(i))"
    - "cross_entropy(z(i), y(i))": "cross_entropy(std::clamp(z(i), -700.0, 700.0), y(i))"

# These are large enough to show on ordinary scores too.
- id: cost-clipped
  function: penalized_cost
  hint: *clipped
  carries: ["*.stopping"]
  variants:
    - *loss : "const double h = probability(z); return -y * std::log(h + 1e-7) - (1 - y) * std::log(1 - h + 1e-7);"
    - *loss : "const double h = probability(z); return -y * std::log(h + 1e-6) - (1 - y) * std::log(1 - h + 1e-6);"
    - *loss : "const double h = probability(z); return -y * std::log(h + 1e-5) - (1 - y) * std::log(1 - h + 1e-5);"

# The gradient

- id: gradient-no-sigmoid
  function: penalized_gradient
  hint: Your residual is xᵀθ − y, as in linear regression. Here the prediction h is the sigmoid of xᵀθ.
  carries: &from_gradient ["*.weights", "*.history", "*.stopping"]
  variants:
    - &residual "sigmoid(X * theta) - y;": "X * theta - y;"

- id: gradient-from-labels
  function: penalized_gradient
  hint: Your residual uses the predicted label, 0 or 1. It needs the probability h, before any threshold.
  carries: *from_gradient
  variants:
    - *residual : "predict(X, theta) - y;"

- id: gradient-extra-slope
  function: penalized_gradient
  hint: >-
    Your residual is multiplied by the sigmoid's slope h(1 − h). That factor cancels against the derivative of the
    logarithms, leaving h − y.
  carries: *from_gradient
  variants:
    - *residual : >-
        sigmoid(X * theta).binaryExpr(y, [](double h, double label) { return (h - label) * h * (1 - h); });

- id: gradient-loss-halved
  function: penalized_gradient
  hint: The loss's part of your gradient is divided by 2m. The cross-entropy is a plain mean, so its gradient has 1/m.
  carries: *from_gradient
  variants:
    - "return loss_gradient + course": "return loss_gradient / 2 + course"
    - "return loss_gradient + course": "return loss_gradient / 2 + 0.5 * course"

- together: [cost-loss-halved, gradient-loss-halved]
- together: [cost-loss-sign, gradient-residual-reversed]

- id: misprint-x0
  function: penalized_gradient
  hint: >-
    You multiply the residuals by x₀ for every weight, so the data moves all the weights alike. The slide with the
    logistic update has this misprint, in both its forms: for θⱼ, the residual is multiplied by xⱼ.
  carries: *from_gradient
  variants:
    - "X.transpose() * residual / m": "Vector::Constant(X.cols(), residual.sum() / m)"
