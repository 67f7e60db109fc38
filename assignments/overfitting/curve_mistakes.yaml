# degree_curve

- id: degrees-one-short
  function: degree_curve
  hint: The curve stops before max_degree. The degrees run from 0 to max_degree, both included.
  undefined_on: [only degree 0]
  variants:
    - "degree <= max_degree;": "degree < max_degree;"
    - "return curve_of(by_degree);": "by_degree.back() = {0, 0}; return curve_of(by_degree);"

- id: degrees-start-at-1
  function: degree_curve
  hint: The curve starts at degree 1. Entry k is for degree k, and degree 0, the constant, is a model too.
  undefined_on: [only degree 0]
  variants:
    - "int degree = 0; degree <= max_degree;": "int degree = 1; degree <= max_degree;"
    - "errors_of_fit(train, validation, degree, 0)": "errors_of_fit(train, validation, degree + 1, 0)"
    - "return curve_of(by_degree);": "by_degree.front() = {0, 0}; return curve_of(by_degree);"

- id: degrees-penalized
  function: degree_curve
  hint: These fits have a penalty. The curve is meant to show what the degree alone does, with λ = 0.
  variants:
    - "errors_of_fit(train, validation, degree, 0)": "errors_of_fit(train, validation, degree, 1)"

# lambda_curve

- id: penalty-left-out
  function: lambda_curve
  hint: &left_out λ has no effect on your fits. It is left out of the error, but the fit itself must use it.
  variants:
    - "by_lambda.push_back(errors_of_fit(train, validation, degree, lambda));": >-
        by_lambda.push_back(errors_of_fit(train, validation, degree, 0));

- id: lambda-stuck
  function: lambda_curve
  hint: Every entry is fitted with the first λ. Entry k needs a fit of its own, with the k-th.
  variants:
    - "by_lambda.push_back(errors_of_fit(train, validation, degree, lambda));": >-
        by_lambda.push_back(errors_of_fit(train, validation, degree, lambdas(0)));

# learning_curve

- id: penalty-left-out
  function: learning_curve
  hint: *left_out
  variants:
    - "(seen, validation, degree, lambda)": "(seen, validation, degree, 0)"

- id: training-error-on-all-rows
  function: learning_curve
  hint: >-
    The training error is measured on all of the training set. Rows past the first n were not fitted, so they are
    not this model's training data.
  variants:
    - "by_size.push_back(errors_of_fit(seen, validation, degree, lambda));": >-
        by_size.push_back({errors_of_fit(seen, train, degree, lambda).validation,
        errors_of_fit(seen, validation, degree, lambda).validation});

- id: training-error-by-all-rows
  function: learning_curve
  hint: The n training residuals are divided by the size of the whole training set. Their mean divides by n.
  variants:
    - "by_size.push_back(errors_of_fit(seen, validation, degree, lambda));": >-
        by_size.push_back(errors_of_fit(seen, validation, degree, lambda));
        by_size.back().train *= std::sqrt(1.0 * n / train.y.size());

- id: validation-cut-short
  function: learning_curve
  hint: The validation set is cut to n rows too. Only the training set grows; all of validation judges every fit.
  variants:
    - "(seen, validation, degree, lambda)": "(seen, {validation.x.head(n), validation.y.head(n)}, degree, lambda)"

- id: fits-all-rows
  function: learning_curve
  hint: Every model is fitted to the whole training set. Each must see only its first n rows.
  variants:
    - "(seen, validation, degree, lambda)": "(train, validation, degree, lambda)"
    - "by_size.push_back(errors_of_fit(seen, validation, degree, lambda));": >-
        by_size.push_back({errors_of_fit(train, seen, degree, lambda).validation,
        errors_of_fit(train, validation, degree, lambda).validation});

- id: last-rows-taken
  function: learning_curve
  hint: You fit the last n training rows. The curve is defined on the first n.
  variants:
    - "{train.x.head(n), train.y.head(n)}": "{train.x.tail(n), train.y.tail(n)}"

- id: rows-off-by-one
  function: learning_curve
  hint: Your subsets are one row too short or too long. The first n rows are those numbered 0 to n − 1.
  undefined_on: [up to the whole training set]
  variants:
    - "{train.x.head(n), train.y.head(n)}": "{train.x.head(n - 1), train.y.head(n - 1)}"
    - "const Data seen{train.x.head(n), train.y.head(n)};": >-
        const int more = std::min<int>(n + 1, train.x.size()); const Data seen{train.x.head(more), train.y.head(more)};
