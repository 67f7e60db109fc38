# Coordinate descent. These edit `sweep`, so each hint has to be true of every solver that shares it.

- id: column-norms-taken-as-1
  function: lasso
  hint: >-
    Your coordinate step takes the columns to have length 1, as textbooks do after standardising. These do not: both
    the target and the threshold of a weight are divided by its column's squared norm.
  carries: &callers [lasso.history, lasso_path, elastic_net, "bridge.*", constrained.l1]
  variants:
    - &a "X.col(j).squaredNorm() + price.l2": "1 + price.l2"
    - &t "price.lambda / a": "price.lambda"

- id: column-norms-unsquared
  function: lasso
  hint: Your coordinate step divides by the length of the column. The curvature along a weight is that length squared.
  carries: *callers
  variants:
    - *a : "X.col(j).norm() + price.l2"
      &cap "kMaxSteps = 100000": "kMaxSteps = 300"

- id: columns-rescaled
  function: lasso
  hint: >-
    You solve for columns scaled to length 1 and then scale the weights back. That changes the problem, as each weight
    then pays in proportion to its column's length. Here all pay the same λ.
  carries: *callers
  variants:
    - *t : "price.lambda * std::pow(X.col(j).norm(), price.q) / a"

- id: zeroed-weight-never-revisited
  function: lasso
  hint: >-
    Once a weight is zero, you leave it there. As the other weights move, its column can become useful again, so every
    sweep has to visit every weight.
  carries: *callers
  variants:
    - &residual "Vector r = y - X * w;": "Vector r = y - X * w; const bool started = w.squaredNorm() > 0;"
      &add_back "r += w(j) * X.col(j);": "if (started && w(j) == 0) continue; r += w(j) * X.col(j);"
    # Here -0.0 marks a weight that was not zero before.
    - *add_back : "if (w(j) == 0 && std::signbit(w(j))) continue; const double old = w(j); r += w(j) * X.col(j);"
      &take_out "r -= w(j) * X.col(j);": "if (w(j) == 0) w(j) = old == 0 ? 0.0 : -0.0; r -= w(j) * X.col(j);"

- id: no-absolute-value
  function: lasso
  hint: >-
    None of your weights is ever negative. The threshold applies to a weight's absolute value: one that is far enough
    below zero survives too, and keeps its sign.
  carries: *callers
  variants:
    - *take_out : "w(j) = std::max(w(j), 0.0); r -= w(j) * X.col(j);"

- id: hard-threshold
  function: lasso
  hint: >-
    You zero the small weights but leave the others at full size. The L1 penalty also moves each surviving weight
    towards zero, by the threshold.
  carries: *callers
  variants:
    - *take_out : "if (price.q == 1 && w(j) != 0) w(j) = rho / a; r -= w(j) * X.col(j);"

- id: single-sweep
  function: lasso
  hint: >-
    You stop after one sweep. Moving one weight changes the best value of the others, so repeat until no weight moves.
    If you do loop, see that the old weights are saved before the sweep and not after.
  carries: *callers
  variants:
    - *cap : "kMaxSteps = 1"

- id: stop-signed-difference
  function: lasso
  hint: >-
    You stop too soon when all the weights move the same way, as happens if the stop rule looks at signed moves. It is
    the size of each move that counts, up or down.
  variants:
    # The path and the budget keep a sound solver, as the slip would move them by any amount, however small.
    - &settle "const Vector minimiser = settle(start, recorded_sweep);": >-
        Vector minimiser = start, old;
        do old = minimiser, minimiser = recorded_sweep(old); while ((minimiser - old).maxCoeff() > kSettled);
      &path "lasso(X, y, lambdas(k)).theta": "elastic_net(X, y, lambdas(k), 0)"
      &budget "lasso(X, y, lambda).theta": "elastic_net(X, y, lambda, 0)"
    - *settle : >-
        Vector minimiser = start, old;
        do old = minimiser, minimiser = recorded_sweep(old); while ((old - minimiser).maxCoeff() > kSettled);
      *path : "elastic_net(X, y, lambdas(k), 0)"
      *budget : "elastic_net(X, y, lambda, 0)"

- id: stuck-at-zero
  function: lasso
  hint: >-
    What you return never leaves w = 0, whatever the input. See that the loop runs, that weights which are zero get
    updated too, and that each update is kept and recorded.
  variants:
    - "{lambda, 1}": "{1e300, 1}"

- id: no-exact-zeros
  function: lasso
  sign: true
  variants:
    - "return {minimiser, history};": "return {minimiser + Vector::Constant(X.cols(), 1e-7), history};"

# The history. Its path depends on the method, so only its ends are matched.

- id: history-bare-loss
  function: lasso
  hint: >-
    Your history is the bare loss: it leaves out the penalty. The method minimises loss plus penalty, and only that
    sum is sure to fall.
  variants:
    - &J "objective(X, y, w, lambda, 1)": "objective(X, y, w, 0, 1)"
    - *J : "objective(X, y, w, 0, 1)"
      &first "history{J(start)}": "history"

- id: history-loss-minus-penalty
  function: lasso
  hint: >-
    Your history is the loss minus the penalty. The method minimises the loss plus the penalty, so that sum is what
    shows whether it works.
  variants:
    - *J : "objective(X, y, w, -lambda, 1)"

- id: history-penalty-alone
  function: lasso
  hint: >-
    Your history is the penalty alone, without the loss. It starts at zero and grows while the fit improves. Record
    the loss plus the penalty.
  variants:
    - *J : "lambda * penalty(w, 1)"
    - *J : "penalty(w, 1)"

- id: history-first-entry-missing
  function: lasso
  hint: Your history lacks its first entry. It begins with the objective at w = 0, before any update.
  variants:
    - *first : "history"

- id: history-wrong-start
  function: lasso
  hint: Your history does not begin with the objective at w = 0. Start from zero weights, and record that point first.
  variants:
    - &start "start = Vector::Zero(X.cols());": "start = bridge(X, y, 0, 2);"
    - *start : "start = Vector::Ones(X.cols());"
    - *first : "history{0}"

- id: history-wrong-power
  function: lasso
  hint: Your history charges another penalty than the lasso's. Record the objective with q = 1.
  variants:
    - *J : "objective(X, y, w, lambda, 2)"
    - *J : "objective(X, y, w, lambda, 0)"

- id: history-rises
  function: lasso
  hint: >-
    Your history starts and ends right, but it rises on the way. Momentum (FISTA), ADMM, too long a step and rounding
    to float all do that. Every update has to lower the objective.
  variants:
    # Sixty steps of FISTA come first, so this fails to show if the cases grow too easy to make it overshoot.
    - *settle : >-
        Vector now = start, old = start; const double L = 2 * X.squaredNorm();
        for (double k = 0; k < 60; ++k) {
          const Vector v = now + k / (k + 3) * (now - old), g = X.transpose() * (X * v - y); old = now;
          for (int j = 0; j < v.size(); ++j) now(j) = soft_threshold(v(j) - 2 * g(j) / L, lambda / L);
          history.push_back(J(now)); }
        const Vector minimiser = settle(now, recorded_sweep);
