# cross_validate

- id: contiguous-folds
  function: cross_validate
  hint: &contiguous >-
    Your folds are blocks of neighbouring rows. Row i belongs to fold i mod folds: if the data are sorted, a block
    leaves a hole that the fit has to guess across.
  carries: &chooser [select_lambda]
  variants:
    - &dealt "return i % folds == fold;": "return i * folds / m == fold;"
    - *dealt : "return fold * m / folds <= i && i < (fold + 1) * m / folds;"
    - *dealt : "return std::min(i / (m / folds), folds - 1) == fold;"
    - *dealt : "return i / (m / folds) == fold;"
    - *dealt : "return i / (m / folds) == fold;"
      &root "return std::sqrt(squares / m);": "return std::sqrt(squares / (m - m % folds));"
    - *dealt : "return i / ((m + folds - 1) / folds) == fold;"
    - *dealt : >-
        const auto start = [&](int f) { return f * (m / folds) + std::min(f, m % folds); };
        return start(fold) <= i && i < start(fold + 1);

- id: held-out-fold-trained-on
  function: cross_validate
  hint: >-
    The fit includes the fold that it is tested on, so this is a training error. Each fold must be predicted by a
    model that has never seen it.
  carries: *chooser
  variants:
    - "fit_polynomial(rows_of(data, kept),": "fit_polynomial(data,"

- id: mean-of-fold-errors
  function: cross_validate
  hint: &mean_of_folds >-
    You average the folds' errors. Pool all m squared residuals and take one root: a mean of roots is smaller, and
    folds of different sizes should not count alike.
  carries: *chooser
  variants:
    - &pool "squares += residuals.squaredNorm();": "squares += residuals.norm() / std::sqrt(residuals.size());"
      *root : "return squares / folds;"
    - *pool : "squares += residuals.norm() * std::sqrt(residuals.size());"
      *root : "return squares / m;"
    - *pool : "squares += residuals.squaredNorm() / residuals.size();"
      *root : "return std::sqrt(squares / folds);"

- id: divided-by-folds
  function: cross_validate
  hint: The sum of squares is divided by the number of folds. It has one term for each of the m rows.
  variants:
    - *root : "return std::sqrt(squares / folds);"

- id: folds-left-out
  function: cross_validate
  hint: Not every fold counts towards your result. The folds are numbered 0 to folds − 1, and all add to one sum.
  carries: *chooser
  variants:
    - *pool : "squares = residuals.squaredNorm();"
    - "int fold = 0; fold < folds;": "int fold = 1; fold < folds;"
    - "int fold = 0; fold < folds;": "int fold = 0; fold < folds - 1;"

- id: fold-roles-swapped
  function: cross_validate
  hint: You fit the one fold and test on the rest. It is the other way round, so that each fit has most of the data.
  undefined_on: [a fold for each row]
  variants:
    - *dealt : "return i % folds != fold;"
    - *dealt : "return i % folds != fold;"
      *root : "return std::sqrt(squares / (m * (folds - 1)));"

- id: scaled-by-own-statistics
  function: cross_validate
  hint: >-
    The held-out fold is standardized by its own mean and deviation, so the model meets it on another scale than it
    was fitted on. These fits use the raw x throughout.
  undefined_on: [a fold for each row]
  variants:
    - "Data rows_of(const Data& data, const std::vector<int>& rows) { return {data.x(rows),": >-
        Data rows_of(const Data& data, const std::vector<int>& rows) {
        const Vector x = data.x(rows); return {standardize(x, x),

- id: penalty-left-out
  function: cross_validate
  hint: λ has no effect on your fits. It is left out of the error, but the fit itself must use it.
  # With all candidates tied, select_lambda's choice is arbitrary.
  undefined_on: &choices
    [five rising lambdas, five lambdas in no order, six folds, large values of y, the best lambda comes first,
     the best lambda comes last]
  variants:
    - "held_out_residuals(data, degree, lambda, in_fold)": "held_out_residuals(data, degree, 0, in_fold)"

- id: rms-always-zero
  function: cross_validate
  hint: The error is 0 whatever the input. The usual cause is integer division, as 1/m is 0 when m is an integer.
  undefined_on: *choices
  variants:
    - *root : "return std::sqrt(1 / m * squares);"

# select_lambda. Squaring the error changes no choice, so there is no mse-for-rms here.

- id: lambda-by-training-error
  function: select_lambda
  hint: >-
    You always choose the smallest λ. That is what happens when a fit is scored on rows that it was trained on, as a
    penalty can only raise the training error. Compare cross-validated errors.
  variants:
    - &score "return cross_validate(data, degree, lambda, folds);": >-
        return ridge::rms_error(ridge::polynomial_features(data.x, degree), data.y, fit_polynomial(data, degree, lambda));

- id: contiguous-folds
  function: select_lambda
  hint: *contiguous
  variants:
    - *score : >-
        double sum = 0; for (int f = 0; f < folds; ++f)
        sum += held_out_residuals(data, degree, lambda, [&](int i) { return i * folds / data.x.size() == f; }).squaredNorm();
        return sum;

- id: mean-of-fold-errors
  function: select_lambda
  hint: *mean_of_folds
  variants:
    - *score : >-
        double sum = 0; for (int f = 0; f < folds; ++f)
        sum += held_out_residuals(data, degree, lambda, [&](int i) { return i % folds == f; }).norm(); return sum;

- id: greatest-error-chosen
  function: select_lambda
  hint: You choose the λ with the greatest cross-validated error. The best is the one with the least.
  variants:
    - *score : "return -cross_validate(data, degree, lambda, folds);"

- id: index-for-lambda
  function: select_lambda
  hint: You return the position of the best λ in the list. Return its value.
  variants:
    - &choose "return least_by(lambdas, score);": >-
        return std::ranges::find(lambdas, least_by(lambdas, score)) - lambdas.begin();

- id: error-for-lambda
  function: select_lambda
  hint: You return the least error. Return the λ that achieves it.
  variants:
    - *choose : "return score(least_by(lambdas, score));"

# Always taking the first or the last has no name: a fit that gives NaN, or ignores λ, leads there too.
- id: largest-lambda-chosen
  function: select_lambda
  hint: You always choose the largest λ. Choose by the cross-validated error, which need not fall as λ grows.
  variants:
    - *choose : "return lambdas.maxCoeff();"

- id: least-error-not-kept
  function: select_lambda
  hint: >-
    Each error is compared with the first one, or with the one before it. It must be compared with the least of all
    so far, as the list is in no order.
  variants:
    - *choose : >-
        double best = lambdas(0); const double first = score(best);
        for (double lambda : lambdas) if (score(lambda) < first) best = lambda; return best;
    - *choose : >-
        double best = 0, before = HUGE_VAL;
        for (double lambda : lambdas) { const double e = score(lambda); if (e < before) best = lambda; before = e; }
        return best;
    - *choose : >-
        double best = 0, before = HUGE_VAL;
        for (double lambda : lambdas) { const double e = score(lambda); if (e > before) break; best = lambda; before = e; }
        return best;

- id: candidate-skipped
  function: select_lambda
  hint: The first or the last λ is never chosen, even when it is the best. Every entry of the list is a candidate.
  variants:
    - *choose : "return least_by(lambdas.tail(lambdas.size() - 1), score);"
    - *choose : "return least_by(lambdas.head(lambdas.size() - 1), score);"

# fit_and_predict

- id: straight-line
  function: fit_and_predict
  hint: >-
    Your predictions lie on a straight line, which underfits: it cannot bend with the curve. Let cross-validation
    choose among more flexible models.
  variants:
    - &degree "constexpr int kDegree = 9;": >-
        constexpr int kDegree = 1; return ridge::polynomial_features(x, 1) * fit_polynomial(train, 1, 0);

- id: too-stiff
  function: fit_and_predict
  hint: >-
    Your model is a constant, a parabola or a cubic whatever the data, and underfits the wiggly curves. Let
    cross-validation choose among higher degrees too.
  variants:
    - *degree : "constexpr int kDegree = 0; return Vector::Constant(x.size(), train.y.mean());"
    - *degree : "constexpr int kDegree = 2; return ridge::polynomial_features(x, 2) * fit_polynomial(train, 2, 0);"
    - *degree : "constexpr int kDegree = 3; return ridge::polynomial_features(x, 3) * fit_polynomial(train, 3, 0);"

- id: interpolation
  function: fit_and_predict
  hint: >-
    Your curve passes through the training points, so it copies their noise: this is overfitting. Judge a model by
    its cross-validated error, not by its training error.
  undefined_on: [a gentle curve, a wiggly curve]
  variants:
    - *degree : >-
        constexpr int kDegree = 24;
        return ridge::polynomial_features(x, 24) * ridge::least_squares(ridge::polynomial_features(train.x, 24), train.y);
    - *degree : "constexpr int kDegree = 24; return ridge::polynomial_features(x, 24) * fit_polynomial(train, 24, 0);"
