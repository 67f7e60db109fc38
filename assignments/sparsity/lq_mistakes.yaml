# bridge

- id: bridge-wrong-start
  function: bridge
  hint: >-
    You do not start from the least-squares solution. For q < 1 the objective has many local minima, and the start
    decides which one coordinate descent reaches.
  variants:
    - &start "least_squares(X, y), {": "Vector::Zero(X.cols()), {"

- id: bridge-wrong-order
  function: bridge
  hint: >-
    You do not update the weights one at a time in the order j = 0, 1, …, each step seeing those before it. For q < 1
    the order decides which local minimum you reach.
  variants:
    - &descent "return coordinate_descent(X, y, least_squares(X, y), {lambda, q});": >-
        const Matrix Z = X.rowwise().reverse();
        return coordinate_descent(Z, y, least_squares(Z, y), {lambda, q}).reverse();

- id: bridge-shrinks-once
  function: bridge
  hint: >-
    You shrink each least-squares weight once, by itself. That is right only for orthogonal columns. Otherwise moving
    one weight changes the best value of the others.
  variants:
    - *descent : >-
        Vector w = least_squares(X, y);
        for (int j = 0; j < w.size(); ++j) w(j) = lq_shrink(w(j), lambda / X.col(j).squaredNorm(), q);
        return w;
    - *descent : "Vector w = least_squares(X, y); for (double& z : w) z = lq_shrink(z, lambda, q); return w;"

# best_subset

- id: greedy-subset
  function: best_subset
  hint: >-
    Your subset is the one that a greedy search finds, by adding or dropping one column at a time. Columns can be worth
    more together than apart, so only a search over all subsets is sure to find the best.
  variants:
    # The best single change, while one helps: adding, dropping, and both.
    - &best "Vector best = Vector::Zero(X.cols());": "Vector best = Vector::Zero(X.cols()); unsigned kept = 0, next = 0;"
      &loop "for (unsigned subset = 1; subset <= all; ++subset) {": >-
        for (int round = 0; round < X.cols(); ++round, kept = next) for (unsigned bit = 1; bit <= all; bit *= 2) {
        const unsigned subset = kept | bit;
      &keep "best = w;": "best = w, next = subset;"
    - *best : "Vector best = least_squares(X, y); unsigned kept = all, next = all;"
      *loop : &flips >-
        for (int round = 0; round < X.cols(); ++round, kept = next) for (unsigned bit = 1; bit <= all; bit *= 2) {
        const unsigned subset = kept ^ bit;
      *keep : "best = w, next = subset;"
    - *best : "Vector best = Vector::Zero(X.cols()); unsigned kept = 0, next = 0;"
      *loop : *flips
      *keep : "best = w, next = subset;"
    # The first column that helps.
    - *best : "Vector best = Vector::Zero(X.cols()); unsigned kept = 0;"
      *loop : "for (unsigned bit = 1; bit <= all; bit *= 2) { const unsigned subset = kept | bit;"
      *keep : "best = w, kept = subset;"
    # The best subset on the whole way up from none, or down from all.
    - *loop : &whole_way >-
        for (unsigned subset = from; subset != (all ^ from);) {
        unsigned next = 0; double least = 1e300;
        for (unsigned bit = 1; bit <= all; bit *= 2) if ((subset & bit) == (from & bit)) {
          const double value = cost(fit_subset(X, y, subset ^ bit)); if (value < least) least = value, next = subset ^ bit; }
        subset = next;
      *best : "Vector best = Vector::Zero(X.cols()); const unsigned from = 0;"
    - *loop : *whole_way
      *best : "Vector best = least_squares(X, y); const unsigned from = all;"
    # Coordinate descent with a hard threshold.
    - &result "return best;": "return coordinate_descent(X, y, least_squares(X, y), {lambda, 0});"
      &bound "subset <= all": "subset < 1"
    - *result : "return coordinate_descent(X, y, best, {lambda, 0});"
      *bound : "subset < 1"

- id: subset-not-refitted
  function: best_subset
  hint: >-
    You keep the weights of the full fit and only zero some of them. When a column goes, the best weights of the others
    change, so each subset needs a least-squares fit of its own.
  variants:
    - &fit "const Vector w = fit_subset(X, y, subset);": >-
        Vector w = least_squares(X, y); for (int j = 0; j < w.size(); ++j) if (!(subset >> j & 1)) w(j) = 0;
    - *result : "best = least_squares(X, y); for (double& z : best) z = lq_shrink(z, lambda, 0); return best;"
      *bound : "subset < 1"

- id: subset-empty-skipped
  function: best_subset
  hint: You never consider using no column at all. When λ is large, all zeros is the best answer.
  variants:
    - "if (cost(w) < cost(best))": "if (subset == 1 || cost(w) < cost(best))"

- id: subset-full-skipped
  function: best_subset
  hint: You never consider using every column. With n columns there are 2ⁿ subsets, so look at your loop's bounds.
  variants:
    - *bound : "subset < all"

- id: subset-last-column-skipped
  function: best_subset
  hint: None of your subsets holds the last column. With n columns there are 2ⁿ subsets, so look at your loop's bounds.
  variants:
    - *bound : "subset <= all / 2"

- id: subset-wrong-penalty
  function: best_subset
  hint: You score a subset by the sizes of its weights. For q = 0 each weight that is not zero pays λ, whatever its size.
  variants:
    - &cost "objective(X, y, w, lambda, 0)": "objective(X, y, w, lambda, 1)"

- id: subset-residual-unsquared
  function: best_subset
  hint: You score a subset by the norm of its residuals. The loss is that norm squared.
  variants:
    - *cost : "(X * w - y).norm() + lambda * penalty(w, 0)"

- id: penalty-doubled
  function: best_subset
  hint: Your subset is the best for twice the λ, as if the loss had a ½ in front. It has none.
  variants:
    - *cost : "objective(X, y, w, 2 * lambda, 0)"

- id: penalty-halved
  function: best_subset
  hint: Your subset is the best for half the λ. Each weight that is not zero pays the whole λ.
  variants:
    - *cost : "objective(X, y, w, lambda / 2, 0)"

# constrained

- id: budget-ignored
  function: constrained
  hint: >-
    You return the least-squares fit even when it is over the budget. The answer is then the penalized fit that spends
    exactly the budget. If you do search for it, mind that a larger λ spends less.
  variants:
    - &slack "if (affordable(unconstrained)) return unconstrained;": "return unconstrained;"

- id: budget-as-lambda
  function: constrained
  hint: >-
    You use the budget as λ. The two forms have the same solutions, but not at the same number: search for the λ whose
    fit spends exactly the budget.
  variants:
    - &search "bisect(0, ample, [&](double lambda) { return affordable(fit(lambda)); })": "budget"
    - *search : "budget"
      *slack : ""

- id: budget-rescales-fit
  function: constrained
  hint: >-
    You move the least-squares fit straight into the budget. That point is allowed, but it is not the best one: the
    loss rises faster in some directions than in others.
  variants:
    - *slack : "return unconstrained * std::min(1.0, std::pow(budget / penalty(unconstrained, q), 1 / q));"
    - *slack : >-
        if (affordable(unconstrained)) return unconstrained;
        if (q == 1) { const auto nearest = [&](double t) { Vector w = unconstrained;
          for (double& z : w) z = soft_threshold(z, t); return w; };
        return nearest(bisect(0, penalty(unconstrained, 1), [&](double t) { return affordable(nearest(t)); })); }

- id: budget-always-spent
  function: constrained
  hint: >-
    You spend the whole budget even when least squares needs less. It is an upper bound: if the best fit of all is
    within it, that fit is the answer.
  variants:
    - *slack : >-
        if (affordable(unconstrained)) return unconstrained * std::pow(budget / penalty(unconstrained, q), 1 / q);

- id: budget-as-radius
  function: constrained
  hint: For q = 2 you bound the length of w by the budget. The budget bounds the sum of squares, which is the length squared.
  variants:
    - &within "penalty(w, q) <= budget": "penalty(w, q) <= std::pow(budget, q)"

- id: budget-wrong-power
  function: constrained
  hint: You measure or solve with one fixed power, whatever q is given. q = 1 needs the lasso, and q = 2 needs ridge.
  variants:
    - &first "const auto affordable =": "q = 3 - q; const auto affordable ="
    - "return q == 1 ? lasso": "return q != 1 ? lasso"
      &ample "bisect(0, ample,": "bisect(0, 1e5,"

- id: budget-search-too-narrow
  function: constrained
  hint: >-
    Your search for λ ends at its upper limit, with the fit still over the budget. A tight budget needs a large λ, so
    choose the limit from the data, or raise it until the fit is within the budget.
  variants:
    - *ample : "bisect(0, 1,"
    - *ample : "bisect(0, 100,"
    - *ample : "bisect(0, 1000,"

- id: budget-search-reversed
  function: constrained
  hint: >-
    Whenever the budget binds, your weights are all zero and none of it is spent. If you bisect, you may be keeping the
    wrong half: a larger λ spends less.
  variants:
    - *search : "q == 1 ? 2 * ample : INFINITY"
      "ridge(X, y, lambda); };": "lambda == INFINITY ? Vector(0 * unconstrained) : ridge(X, y, lambda); };"
