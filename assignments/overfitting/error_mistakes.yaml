# How an error is measured. The first function that can show a slip has it in a helper that the later ones share,
# and so carries it to them. Each later function also has the slip alone.

- id: mse-for-rms
  function: degree_curve
  hint: &mse You use the mean squared error. The error here is its square root, which has the units of y.
  carries: &after_degree [lambda_curve, learning_curve, cross_validate, diagnose]
  variants:
    - "return ridge::rms_error(features, data.y, theta);": "return std::pow(ridge::rms_error(features, data.y, theta), 2);"
      "return std::sqrt(squares / m);": "return squares / m;"
    - "return ridge::rms_error(features, data.y, theta);": >-
        return std::pow(ridge::rms_error(features, data.y, theta), 2) / 2;
      "return std::sqrt(squares / m);": "return squares / (2 * m);"

- id: mse-for-rms
  function: lambda_curve
  hint: *mse
  variants:
    - "return curve_of(by_lambda);": >-
        for (Errors& e : by_lambda) e = {e.train * e.train, e.validation * e.validation}; return curve_of(by_lambda);

- id: mse-for-rms
  function: learning_curve
  hint: *mse
  variants:
    - "return curve_of(by_size);": >-
        for (Errors& e : by_size) e = {e.train * e.train, e.validation * e.validation}; return curve_of(by_size);

- {id: mse-for-rms, function: cross_validate, hint: *mse, variants: ["return std::sqrt(squares / m);": "return squares / m;"]}

- id: mse-for-rms
  function: diagnose
  hint: *mse
  variants:
    - "(errors.train > high)": "(errors.train * errors.train > high)"
      "(errors.validation > high)": "(errors.validation * errors.validation > high)"

- id: rms-no-mean
  function: degree_curve
  hint: The squared residuals are summed but not averaged. Without the 1/m, the error grows with the amount of data.
  carries: *after_degree
  variants:
    - "rms_error(features, data.y, theta);": "rms_error(features, data.y, theta) * std::sqrt(data.y.size());"
      "return std::sqrt(squares / m);": "return std::sqrt(squares);"

- id: rms-root-misplaced
  function: degree_curve
  hint: The division by m is outside the square root. Average the squared residuals first, and take the root last.
  carries: *after_degree
  variants:
    - "rms_error(features, data.y, theta);": "rms_error(features, data.y, theta) / std::sqrt(data.y.size());"
      "return std::sqrt(squares / m);": "return std::sqrt(squares) / m;"

- id: rms-halved
  function: degree_curve
  hint: You divide by 2m, as a cost does. The RMS error is a plain mean, with no ½.
  carries: *after_degree
  variants:
    - "rms_error(features, data.y, theta);": "rms_error(features, data.y, theta) / std::sqrt(2);"
      "return std::sqrt(squares / m);": "return std::sqrt(squares / (2 * m));"

- id: rms-sample-divisor
  function: degree_curve
  hint: You divide by m − 1, as for a sample variance. The RMS error divides by m.
  carries: *after_degree
  variants:
    - "rms_error(features, data.y, theta);": "rms_error(features, data.y, theta) / std::sqrt(1 - 1.0 / data.y.size());"
      "return std::sqrt(squares / m);": "return std::sqrt(squares / (m - 1));"

- id: rms-always-zero
  function: degree_curve
  hint: The errors are 0 whatever the input. The usual cause is integer division, as 1/m is 0 when m is an integer.
  variants:
    - {"= points[k].train;": "= 0;", "= points[k].validation;": "= 0;"}

- id: validation-cut-short
  function: degree_curve
  hint: The validation error is measured on only as many rows as were fitted. All of validation judges every fit.
  carries: *after_degree
  variants:
    - "return {error_on(train, theta), error_on(validation, theta)};": >-
        const auto n = std::min(train.x.size(), validation.x.size());
        return {error_on(train, theta), error_on({validation.x.head(n), validation.y.head(n)}, theta)};

- id: validation-by-training-size
  function: degree_curve
  hint: The validation residuals are divided by the number of training rows. Each error averages over its own rows.
  carries: *after_degree
  variants:
    - "error_on(validation, theta)}": "error_on(validation, theta) * std::sqrt(1.0 * validation.y.size() / train.y.size())}"

- id: errors-swapped
  function: degree_curve
  hint: The training and validation errors have changed places.
  carries: *after_degree
  variants:
    - "{error_on(train, theta), error_on(validation, theta)}": "{error_on(validation, theta), error_on(train, theta)}"

- id: validation-refitted
  function: degree_curve
  hint: >-
    You fit a second model to the validation data, so its error is just another training error. Measure the model
    that was fitted to the training data.
  carries: *after_degree
  variants:
    - "error_on(validation, theta)}": "error_on(validation, fit_polynomial(validation, degree, lambda))}"

- id: validation-also-trained-on
  function: degree_curve
  hint: The validation rows take part in the fit. They can only judge a model that has never seen them.
  carries: *after_degree
  variants:
    - "const Vector theta = fit_polynomial(train, degree, lambda);": >-
        Data all{Vector(train.x.size() + validation.x.size()), Vector(train.x.size() + validation.x.size())};
        all.x << train.x, validation.x; all.y << train.y, validation.y;
        const Vector theta = fit_polynomial(all, degree, lambda);

- id: scaled-by-own-statistics
  function: degree_curve
  hint: >-
    The validation data are standardized by their own mean and deviation, so the model meets them on another scale
    than it was fitted on. These fits use the raw x throughout.
  carries: *after_degree
  variants:
    - "const Vector theta = fit_polynomial(train, degree, lambda);": >-
        const Data a{standardize(train.x, train.x), train.y}, b{standardize(validation.x, validation.x), validation.y};
        const Vector theta = fit_polynomial(a, degree, lambda); return {error_on(a, theta), error_on(b, theta)};
    - "const Vector theta = fit_polynomial(train, degree, lambda);": >-
        Matrix A = ridge::polynomial_features(train.x, degree), B = ridge::polynomial_features(validation.x, degree);
        A = standardize(A, A); B = standardize(B, B); const Vector theta = ridge::normal_equation(A, train.y, lambda);
        return {ridge::rms_error(A, train.y, theta), ridge::rms_error(B, validation.y, theta)};

# The penalty inside an error. degree_curve has λ = 0, and so cannot show it.

- id: penalty-in-error
  function: lambda_curve
  hint: &penalty >-
    Your error includes the penalty. The penalty only steers the fit: an error measures the residuals alone, or
    models with different λ cannot be compared.
  carries: [learning_curve, diagnose]
  variants:
    - &both "return {error_on(train, theta), error_on(validation, theta)};": >-
        const auto e = [&](const Data& d) {
        return std::sqrt(std::pow(error_on(d, theta), 2) + lambda * theta.tail(degree).squaredNorm() / d.y.size()); };
        return {e(train), e(validation)};
    - *both : >-
        const auto e = [&](const Data& d) {
        return std::sqrt(std::pow(error_on(d, theta), 2) + lambda * theta.squaredNorm() / d.y.size()); };
        return {e(train), e(validation)};
    - *both : >-
        const auto e = [&](const Data& d) {
        return std::sqrt(std::pow(error_on(d, theta), 2) + lambda * theta.tail(degree).squaredNorm()); };
        return {e(train), e(validation)};
    - *both : >-
        const auto e = [&](const Data& d) { return std::sqrt(std::pow(error_on(d, theta), 2) +
        lambda * theta.tail(degree).squaredNorm() / (2 * d.y.size())); }; return {e(train), e(validation)};
    - *both : >-
        const auto e = [&](const Data& d) {
        return (std::pow(error_on(d, theta), 2) + lambda * theta.tail(degree).squaredNorm() / d.y.size()) / 2; };
        return {e(train), e(validation)};
    - *both : >-
        const auto e = [&](const Data& d) { return error_on(d, theta) + lambda * theta.tail(degree).squaredNorm(); };
        return {e(train), e(validation)};
    - *both : >-
        const auto e = [&](const Data& d) {
        return error_on(d, theta) + lambda * theta.tail(degree).squaredNorm() / (2 * d.y.size()); };
        return {e(train), e(validation)};
    - "{error_on(train, theta),": >-
        {std::sqrt(std::pow(error_on(train, theta), 2) + lambda * theta.tail(degree).squaredNorm() / train.y.size()),
    - "error_on(validation, theta)}": >-
        std::sqrt(std::pow(error_on(validation, theta), 2) +
        lambda * theta.tail(degree).squaredNorm() / validation.y.size())}

- id: penalty-in-error
  function: learning_curve
  hint: *penalty
  variants:
    - "by_size.push_back(errors_of_fit(seen, validation, degree, lambda));": >-
        const auto [t, v] = errors_of_fit(seen, validation, degree, lambda);
        const double p = lambda * fit_polynomial(seen, degree, lambda).tail(degree).squaredNorm();
        by_size.push_back({std::sqrt(t * t + p / n), std::sqrt(v * v + p / validation.y.size())});

- id: penalty-in-error
  function: cross_validate
  hint: *penalty
  carries: [select_lambda]
  variants:
    - &residuals "return ridge::polynomial_features(unseen.x,": >-
        penalties += lambda * theta.tail(degree).squaredNorm(); return ridge::polynomial_features(unseen.x,
      &declare "double mean_of(": "double penalties = 0; double mean_of("
      &start "double squares = 0;": "double squares = penalties = 0;"
      &root "return std::sqrt(squares / m);": "return std::sqrt((squares + penalties) / m);"
    - *residuals : "penalties += lambda * theta.squaredNorm(); return ridge::polynomial_features(unseen.x,"
      *declare : "double penalties = 0; double mean_of("
      *start : "double squares = penalties = 0;"
      *root : "return std::sqrt((squares + penalties) / m);"
    - *residuals : "penalties += lambda * theta.tail(degree).squaredNorm(); return ridge::polynomial_features(unseen.x,"
      *declare : "double penalties = 0; double mean_of("
      *start : "double squares = penalties = 0;"
      *root : "return std::sqrt((squares + penalties / folds) / m);"
    - *root : "return std::sqrt((squares + lambda * fit_polynomial(data, degree, lambda).tail(degree).squaredNorm()) / m);"

- id: penalty-in-error
  function: select_lambda
  hint: *penalty
  variants:
    - "return cross_validate(data, degree, lambda, folds);": >-
        return std::pow(cross_validate(data, degree, lambda, folds), 2) +
        lambda * fit_polynomial(data, degree, lambda).tail(degree).squaredNorm() / data.y.size();

- id: penalty-in-error
  function: diagnose
  hint: *penalty
  variants:
    - "(errors.train > high)": >-
        (std::hypot(errors.train, std::sqrt(lambda / train.y.size()) *
        fit_polynomial(train, degree, lambda).tail(degree).norm()) > high)
    - "(errors.validation > high)": >-
        (std::hypot(errors.validation, std::sqrt(lambda / validation.y.size()) *
        fit_polynomial(train, degree, lambda).tail(degree).norm()) > high)
