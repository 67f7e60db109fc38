format: 1
name: overfitting
title: Detecting overfitting

header: overfitting.hpp
handout: handout.md
cases: cases.cpp
starter: ../../student_template/overfitting
reference: ../../reference/overfitting
shared:
  - ../ridge/ridge.hpp
  - ../../reference/ridge/closed_form.cpp
  - ../common/problems.hpp
  - samples.hpp
  - verdict_cases.hpp
mistakes:
  - fit_mistakes.yaml
  - error_mistakes.yaml
  - curve_mistakes.yaml
  - statistics_mistakes.yaml
  - selection_mistakes.yaml
  - diagnosis_mistakes.yaml

harmless:
  "> high": no error lies between low and high
  "best = 0": the first candidate replaces it
  ">= least": at a tie, either candidate has the least error
  "< folds": one more fold holds no rows
  # fit_and_predict is graded on its error alone, however it chooses its model.
  "kDegree = 9": a free choice in the open task
  "1e-5, 1e-3, 1e-1": a free choice in the open task
  "1; j < A.rows(); ++j) A(j, j) +=": it only picks the open task's λ, and the pick still predicts well enough
  "0; i < y.size(); ++i) residuals(i) /= 1 -": it only picks the open task's λ, and the pick still predicts well enough
  "/ std::sqrt(y.size())": a factor common to all candidates

limits: {cpu_seconds: 2, memory_mb: 512}

files:
  curves.cpp: [fit_polynomial, weight_norms, degree_curve, lambda_curve, learning_curve, bias_variance]
  selection.cpp: [standardize, cross_validate, select_lambda, fit_and_predict]
  diagnosis.cpp: [diagnose, read_history, huge_lambda_effect, what_to_monitor]

checks:
  - {id: fit_polynomial, points: 8, tolerance: {relative: 1e-8}}
  - {id: weight_norms, points: 6, tolerance: {relative: 1e-8}}
  - {id: degree_curve, points: 9, tolerance: {relative: 1e-8}}
  - {id: lambda_curve, points: 9, tolerance: {relative: 1e-8}}
  - {id: learning_curve, points: 9, tolerance: {relative: 1e-8}}
  - {id: bias_variance.bias, points: 4, field: bias_squared, tolerance: {relative: 1e-9}}
  - {id: bias_variance.variance, points: 4, field: variance, tolerance: {relative: 1e-9}}
  - {id: standardize, points: 7, tolerance: {relative: 1e-9}}
  - {id: cross_validate, points: 10, tolerance: {relative: 1e-8}}
  - {id: select_lambda, points: 6, tolerance: {relative: 1e-8}}
  - id: fit_and_predict
    points: 12
    compare: held_out
    credit: {full_up_to: 1.15, none_from: 1.6}
    # Only for naming mistakes. It is wide because no two solvers agree on a polynomial of degree 24.
    tolerance: {relative: 0.1}
    limits: {cpu_seconds: 5}
  - {id: diagnose, points: 7}
  - {id: read_history, points: 5}
  - {id: huge_lambda_effect, points: 2, hidden_only: true, unanswered: Unanswered}
  - {id: what_to_monitor, points: 2, hidden_only: true, unanswered: Unanswered}

plots:
  - {check: fit_polynomial, title: The fitted curve, kind: polynomial, points: [data.x, data.y],
     cases: [a cubic with a small lambda, a penalized fit of degree 9, a large lambda], x_label: x, y_label: y}
  - {check: degree_curve, title: Error against degree, field: [train, validation], cases: up to degree 9,
     x_label: degree, y_label: RMS error}
  - {check: lambda_curve, title: Error against λ, field: [train, validation], along: lambdas, log: x,
     cases: rising lambdas, x_label: λ, y_label: RMS error}
  - {check: learning_curve, title: Error against sample size, field: [train, validation], along: sizes,
     cases: up to the whole training set, x_label: training points, y_label: RMS error}
  - {check: fit_and_predict, title: Your predictions, along: x, points: [train.x, train.y], x_label: x, y_label: y}
