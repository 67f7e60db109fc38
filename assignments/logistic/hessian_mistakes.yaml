# The samples' weights

- id: hessian-weight-h
  function: penalized_hessian
  hint: Your Hessian weights each sample by h or by 1 − h alone. The weight is the sigmoid's slope, their product h(1 − h).
  carries: &from_hessian [newton.weights, newton.history, newton.stopping]
  variants:
    - &weight "h = h * (1 - h);": "h = +h;"
    - *weight : "h = 1 - h;"

- id: hessian-unweighted
  function: penalized_hessian
  hint: Your Hessian is built from XᵀX, as in linear regression. Here each sample counts with the weight h(1 − h).
  carries: *from_hessian
  variants:
    - *weight : "h = 1;"

- id: hessian-weight-squared
  function: penalized_hessian
  hint: Your Hessian applies h(1 − h) twice, as happens when both copies of X are scaled by it. Each sample gets it once.
  carries: *from_hessian
  variants:
    - *weight : "h = std::pow(h * (1 - h), 2);"

- id: hessian-no-sigmoid
  function: penalized_hessian
  hint: Your Hessian's weights are z(1 − z), from the raw scores. They are h(1 − h), where h is the sigmoid of the score.
  carries: *from_hessian
  variants:
    - "weights = sigmoid(X * theta);": "weights = X * theta;"

- id: hessian-one-weight-for-all
  function: penalized_hessian
  hint: >-
    Your Hessian scales XᵀX by one number, the sum or the mean of h(1 − h) over all samples. Each sample has a weight of
    its own, so that product is taken entry by entry.
  carries: *from_hessian
  variants:
    - &sum "const Matrix loss_hessian =": "weights.setConstant(weights.sum()); const Matrix loss_hessian ="
    - *sum : "weights.setConstant(weights.sum() / m); const Matrix loss_hessian ="

- id: hessian-loss-sign
  function: penalized_hessian
  hint: The loss's part of your Hessian has the wrong sign. The cost curves upwards, and each weight h(1 − h) is positive.
  carries: *from_hessian
  variants:
    - &total "return loss_hessian +": "return -loss_hessian +"
    - *total : "return -loss_hessian -"

- id: hessian-not-mirrored
  function: penalized_hessian
  hint: Your Hessian has zeros on one side of the diagonal. It is symmetric, so every entry (j, k) is also entry (k, j).
  carries: *from_hessian
  variants:
    - *total : "Matrix half = loss_hessian.triangularView<Eigen::Lower>(); return half +"
    - *total : "Matrix half = loss_hessian.triangularView<Eigen::Upper>(); return half +"

# Its scale

- id: hessian-not-averaged
  function: penalized_hessian
  hint: Your Hessian has lost a 1/m. The cost is a mean over the samples, so its second derivatives are divided by m too.
  carries: *from_hessian
  variants:
    - *total : "return m * loss_hessian + m *"
    - *total : "return m * loss_hessian +"

- id: hessian-divided-twice
  function: penalized_hessian
  hint: Your Hessian is divided by m twice. The sum over the samples and λD each get a single 1/m.
  carries: *from_hessian
  variants:
    - *total : "return loss_hessian / m + 1 / m *"

- id: hessian-by-columns
  function: penalized_hessian
  hint: Your Hessian divides by the number of columns or weights. m is the number of samples, the rows of X.
  carries: *from_hessian
  variants:
    - *total : "return m / X.cols() * loss_hessian + m / X.cols() *"
    - &factor "lambda / m * D": "lambda / X.cols() * D"

- id: hessian-integer-division
  function: penalized_hessian
  hint: "The data adds nothing to your Hessian. The usual cause is integer division: 1/m is 0 when m is an integer."
  variants:
    - *total : "return 0 * loss_hessian +"
    - *total : "return 0 * loss_hessian + 0 *"

# The penalty

- id: misprint-hessian-lambda
  function: penalized_hessian
  hint: >-
    The penalty's part of your Hessian is λD, which is m times too large. The slide with the Hessian has this misprint:
    the derivative of (λ/m)θⱼ is λ/m, so it should be (λ/m)D, added once. With λD, Newton's steps are far too short.
  carries: *from_hessian
  variants:
    - *factor : "lambda * D"

- id: hessian-penalty-left-out
  function: penalized_hessian
  hint: >-
    Your Hessian is that of the bare loss, with the penalty left out. The penalty curves the cost too, and adds λ/m to
    each diagonal entry but the first. If you did write it, look for integer division: 1/m is 0 when m is an integer.
  variants:
    - *factor : "0 * D"

- id: hessian-lambda-on-every-entry
  function: penalized_hessian
  hint: >-
    Your Hessian's penalty is added off the diagonal too. Each θⱼ² involves one weight alone, so λ/m goes only on the
    diagonal, from entry 1 on.
  carries: *from_hessian
  variants:
    - &free "D(0, 0) = 0;": "D.setOnes();"
    - *free : "D.setConstant(m);"
    - *free : "D.setOnes(); D(0, 0) = 0;"
    - *free : "D.setOnes(); D.row(0).setZero(); D.col(0).setZero();"
    - *free : "D.setOnes(); D.row(0).setZero();"

- id: hessian-intercept-penalized
  function: penalized_hessian
  hint: "Your Hessian's penalty includes θ₀. The intercept is not penalized: the first diagonal entry gets no λ term."
  carries: *from_hessian
  variants:
    - *free : ""

- id: hessian-index-1-exempt
  function: penalized_hessian
  hint: Your Hessian lets θ₁ go free in place of θ₀. Eigen counts from 0, so the intercept's entry is (0, 0).
  carries: *from_hessian
  variants:
    - *free : "D(1, 1) = 0;"

- id: hessian-last-index-exempt
  function: penalized_hessian
  hint: Your Hessian lets the last weight go free in place of θ₀. The intercept is the first entry, not the last.
  carries: *from_hessian
  variants:
    - *free : "D(X.cols() - 1, X.cols() - 1) = 0;"

- id: hessian-penalty-skips-a-weight
  function: penalized_hessian
  hint: One weight besides θ₀ has no penalty in your Hessian. Every diagonal entry from 1 to the very last gets λ/m.
  carries: *from_hessian
  variants:
    - *free : "D(0, 0) = 0; D(1, 1) = 0;"
    - *free : "D(0, 0) = D(X.cols() - 1, X.cols() - 1) = 0;"

- id: hessian-penalty-times-theta
  function: penalized_hessian
  hint: Your Hessian adds (λ/m)θⱼ to the diagonal. That is the penalty's first derivative, and its second is just λ/m.
  carries: *from_hessian
  variants:
    - *free : "D.diagonal() = theta; D(0, 0) = 0;"

- id: hessian-penalty-wrong-sign
  function: penalized_hessian
  hint: >-
    The penalty's part of your Hessian is subtracted. The penalty curves the cost upwards, so (λ/m)D is added. The minus
    in the slide's gradient for Newton's method is a misprint.
  carries: *from_hessian
  variants:
    - *factor : "-lambda / m * D"

- id: hessian-penalty-halved
  function: penalized_hessian
  hint: The penalty's part of your Hessian has lost a 2. Differentiating θⱼ² twice gives 2, which turns λ/2m into λ/m.
  carries: *from_hessian
  variants:
    - *factor : "lambda / m / 2 * D"

- id: hessian-penalty-doubled
  function: penalized_hessian
  hint: The penalty's part of your Hessian is twice too large. The 2 from θⱼ² cancels the ½ in λ/2m.
  carries: *from_hessian
  variants:
    - *factor : "2 * lambda / m * D"

- id: hessian-penalty-times-m
  function: penalized_hessian
  hint: The penalty's part of your Hessian is multiplied by m where it should be divided. It is (λ/m)D.
  carries: *from_hessian
  variants:
    - *factor : "lambda * m * D"

- id: hessian-penalty-divided-twice
  function: penalized_hessian
  hint: The penalty's part of your Hessian is divided by m twice. It is (λ/m)D, with a single 1/m.
  carries: *from_hessian
  variants:
    - *factor : "lambda / m / m * D"

- id: hessian-lambda-ignored
  function: penalized_hessian
  hint: The penalty's part of your Hessian is not multiplied by λ, so its strength is always 1.
  carries: *from_hessian
  variants:
    - *factor : "1 / m * D"

- id: uninitialised
  function: penalized_hessian
  sign: true
  variants:
    - *total : "Matrix sum(X.cols(), X.cols()); return sum + loss_hessian +"

# The same slip in several functions, and slips that come from the same slide

- together: [misprint-hessian-lambda, hessian-intercept-penalized]
- together: [misprint-gradient-penalty-sign, misprint-hessian-lambda]
- together: [misprint-gradient-penalty-sign, hessian-penalty-wrong-sign]
- together: [gradient-intercept-penalized, hessian-intercept-penalized]
- together: [gradient-index-1-exempt, hessian-index-1-exempt]
- together: [gradient-last-index-exempt, hessian-last-index-exempt]
- together: [gradient-penalty-doubled, hessian-penalty-doubled]
- together: [gradient-by-columns, hessian-by-columns]
- together: [gradient-penalty-not-averaged, misprint-hessian-lambda]
- together: [cost-intercept-penalized, gradient-intercept-penalized, hessian-intercept-penalized]
- together: [cost-index-1-exempt, gradient-index-1-exempt, hessian-index-1-exempt]
- together: [cost-last-index-exempt, gradient-last-index-exempt, hessian-last-index-exempt]
- together: [cost-penalty-lost-half, gradient-penalty-doubled, hessian-penalty-doubled]
- together: [cost-penalty-not-averaged, gradient-penalty-not-averaged, misprint-hessian-lambda]
- together: [cost-by-columns, gradient-by-columns, hessian-by-columns]
