# Slips that any solver can make: in the size of λ, and in which weights pay it. An edit of `sweep` reaches every
# solver that shares it, so its hint has to be true of them all.

- id: penalty-doubled
  function: lasso
  hint: &doubled >-
    Your weights are right for twice the λ. The loss here has no ½, so its slope has a factor of 2: a coordinate
    step thresholds at λ/2, not at λ, and a gradient step keeps the 2.
  carries: &callers [lasso.history, lasso_path, elastic_net, "bridge.*", constrained.l1]
  variants:
    - &t "price.lambda / a": "2 * price.lambda / a"

- id: penalty-doubled
  function: lasso
  hint: >-
    You minimise the objective of many textbooks, with ½ in front of the loss, which is ours with twice the λ. Here
    the loss has no ½, so a coordinate step thresholds at λ/2, not at λ.
  carries: &not_history [lasso_path, elastic_net, "bridge.*", constrained.l1]
  variants:
    - &lasso "{lambda, 1}": "{2 * lambda, 1}"
      &J "objective(X, y, w, lambda, 1)": "objective(X, y, w, 2 * lambda, 1) / 2"
    - *lasso : "{2 * lambda, 1}"
      *J : "objective(X, y, w, 2 * lambda, 1)"

- id: penalty-doubled
  function: bridge
  hint: >-
    Your weights are right for twice the λ. Neither the objective nor the one-weight problem has a ½, so a weight's
    price is λ over its column's squared norm, with no 2.
  variants:
    - &bridge "{lambda, q}": "{2 * lambda, q}"

- id: penalty-doubled
  function: logistic_lasso
  hint: Your weights are right for twice the λ. The loss is the plain sum of the cross-entropies, with no ½.
  variants:
    - &logistic "alpha * lambda": "alpha * lambda * 2"

- id: penalty-halved
  function: lasso
  hint: >-
    Your weights are right for half the λ. The 2 from the squared loss is to be counted once: either in the gradient
    or as a halved threshold. lq_shrink has counted it already.
  carries: *callers
  variants:
    - *t : "price.lambda / a / 2"

- id: penalty-halved
  function: logistic_lasso
  hint: >-
    Your weights are right for half the λ. The lasso's λ/2 comes from the square in its loss. The cross-entropy has
    no square, so here nothing is halved.
  variants:
    - *logistic : "alpha * lambda / 2"

- id: misprint-lambda-missing
  function: lasso
  hint: &misprint >-
    Your result is that of λ = 1, whatever λ is given. The slide with the L1 and L0 objectives has a misprint: it
    leaves out the λ that multiplies the penalty.
  carries: *callers
  variants:
    - *lasso : "{1, 1}"

- id: misprint-lambda-missing
  function: lasso
  hint: *misprint
  carries: [lasso_path, constrained.l1]
  variants:
    - *lasso : "{1, 1}"
      *J : "objective(X, y, w, 1, 1)"

- {id: misprint-lambda-missing, function: elastic_net, hint: *misprint, variants: [{&net "{l1, 1, l2}": "{1, 1, l2}"}]}
- {id: misprint-lambda-missing, function: logistic_lasso, hint: *misprint, variants: [{*logistic : "alpha"}]}
- {id: misprint-lambda-missing, function: bridge, hint: *misprint, variants: [{*bridge : "{1, q}"}]}

- id: misprint-lambda-missing
  function: best_subset
  hint: *misprint
  variants:
    - &subset "objective(X, y, w, lambda, 0)": "objective(X, y, w, 1, 0)"

- id: penalty-left-out
  function: lasso
  hint: &left_out >-
    Your result is the fit without the λ penalty: nothing is shrunk towards zero. If you did write the penalty, look
    for an integer division, as 1/2 is 0.
  variants:
    - *t : "0"

- {id: penalty-left-out, function: bridge, hint: *left_out, variants: [{*bridge : "{0, q}"}]}
- {id: penalty-left-out, function: logistic_lasso, hint: *left_out, variants: [{*logistic : "0"}]}

- id: penalty-left-out
  function: best_subset
  hint: >-
    You always keep every column, so using one costs nothing extra. Each weight that is not zero pays λ, and the
    others do not. Mind that pow(0, 0) is 1.
  variants:
    - *subset : "objective(X, y, w, 0, 0)"

- id: penalty-wrong-sign
  function: lasso
  hint: &wrong_sign >-
    Your step pushes the weights away from zero, as if the penalty were subtracted. It is added, so it pulls each
    weight towards zero.
  variants:
    - *lasso : "{-lambda, 1}"

- {id: penalty-wrong-sign, function: elastic_net, hint: *wrong_sign, variants: [{*net : "{-l1, 1, l2}"}]}
- {id: penalty-wrong-sign, function: logistic_lasso, hint: *wrong_sign, variants: [{*logistic : "-alpha * lambda"}]}

- id: loss-averaged
  function: lasso
  hint: &averaged >-
    The penalty weighs too much, by a factor that grows with the number of rows. That comes of averaging the loss,
    as many libraries do, or of charging the penalty once per sample. Here the loss is a plain sum.
  carries: *callers
  variants:
    - *t : "X.rows() * price.lambda / a"
    - *t : "2 * X.rows() * price.lambda / a"

- id: loss-averaged
  function: elastic_net
  hint: *averaged
  variants:
    - *net : "{X.rows() * l1, 1, X.rows() * l2}"
    - *net : "{2 * X.rows() * l1, 1, X.rows() * l2}"
    - *net : "{2 * X.rows() * l1, 1, 2 * X.rows() * l2}"

- {id: loss-averaged, function: logistic_lasso, hint: *averaged, variants: [{*logistic : "alpha * lambda * X.rows()"}]}

- id: loss-averaged
  function: best_subset
  hint: *averaged
  variants:
    - *subset : "objective(X, y, w, X.rows() * lambda, 0)"
    - *subset : "objective(X, y, w, 2 * X.rows() * lambda, 0)"

- id: penalty-over-m
  function: lasso
  hint: &over_m >-
    Your λ is divided by the number of rows, as in the second lecture. This objective has no 1/m, on the loss or on
    the penalty.
  carries: *callers
  variants:
    - *t : "price.lambda / a / X.rows()"

- {id: penalty-over-m, function: logistic_lasso, hint: *over_m, variants: [{*logistic : "alpha * lambda / X.rows()"}]}

- id: intercept-free
  function: lasso
  hint: &free >-
    Weight 0 escapes the penalty, as an intercept would. There is no intercept here: column 0 is a feature like any
    other, and every weight pays.
  carries: *callers
  variants:
    - *t : "j == 0 ? 0 : price.lambda / a"

- id: intercept-free
  function: elastic_net
  hint: *free
  variants:
    - *t : "j == 0 && price.pays_from == 1 ? 0 : price.lambda / a"
      "+ price.l2": "+ (j == 0 ? 0 : price.l2)"
      "double l2 = 0;": "double l2 = 0; int pays_from = 0;"
      *net : "{l1, 1, l2, 1}"

- id: intercept-free
  function: logistic_lasso
  hint: *free
  variants:
    - *logistic : "&weight == next.data() ? 0 : alpha * lambda"

- id: intercept-free
  function: best_subset
  hint: *free
  variants:
    - *subset : "objective(X, y, w, lambda, 0) - (w(0) != 0 ? lambda : 0)"

- id: threshold-without-step
  function: lasso
  hint: &no_step >-
    Your threshold is not scaled by the step size, so you solve for another λ. A gradient step of size α is followed
    by a threshold of αλ.
  carries: *callers
  variants:
    - *lasso : "{lambda * 2 * top, 1}"
      &history "std::vector<double> history": &top >-
        const double top = Eigen::SelfAdjointEigenSolver<Matrix>(X.transpose() * X).eigenvalues().maxCoeff();
        std::vector<double> history
    - *lasso : "{lambda * top, 1}"
      *history : *top
    - *lasso : "{lambda * 2 * X.squaredNorm(), 1}"

- id: threshold-without-step
  function: logistic_lasso
  hint: *no_step
  variants:
    - *logistic : "alpha * lambda * X.squaredNorm() / 4"
    - *logistic : "alpha * lambda * top / 4"
      "const double alpha": >-
        const double top = Eigen::SelfAdjointEigenSolver<Matrix>(gram).eigenvalues().maxCoeff(); const double alpha

- id: wrong-power
  function: lasso
  hint: &squared >-
    Your weights are those of a squared penalty, which shrinks them all and zeroes none. This penalty is the sum of
    absolute values.
  variants:
    - *lasso : "{lambda, 2}"

- id: wrong-power
  function: logistic_lasso
  hint: *squared
  variants:
    - &threshold "soft_threshold(weight, alpha * lambda)": "weight / (1 + alpha * lambda)"
    - *threshold : "weight / (1 + 2 * alpha * lambda)"

- id: wrong-power
  function: bridge
  hint: You solve for one fixed power, whatever q is given. Each weight's step depends on q.
  variants:
    - *bridge : "{lambda, 1}"
    - *bridge : "{lambda, 2}"
