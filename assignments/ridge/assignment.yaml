format: 1
name: ridge
title: Ridge regression

header: ridge.hpp
handout: handout.md
cases: cases.cpp
starter: ../../student_template/ridge
reference: ../../reference/ridge
shared:
  - ../../reference/common/iterate.hpp
  - ../../reference/common/l2_penalty.hpp
  - ../common/problems.hpp
mistakes:
  - closed_form_mistakes.yaml
  - descent_mistakes.yaml
  - ../common/penalty_mistakes.yaml
  - ../common/step_mistakes.yaml
  - {file: ../common/loop_mistakes.yaml, for: [gradient_descent]}

limits: {cpu_seconds: 2, memory_mb: 512}

files:
  closed_form.cpp: [polynomial_features, rms_error, least_squares, solve_ridge, normal_equation, solve_weighted]
  descent.cpp: [penalized_cost, penalized_gradient, gradient_descent]

checks:
  - {id: polynomial_features, points: 6, tolerance: {relative: 1e-10}}
  - {id: rms_error, points: 6, tolerance: {relative: 1e-10}}
  - {id: least_squares, points: 8, tolerance: {relative: 1e-8}}
  - {id: solve_ridge, points: 10, tolerance: {relative: 1e-8}}
  - {id: normal_equation, points: 12, tolerance: {relative: 1e-8}}
  - {id: solve_weighted, points: 8, tolerance: {relative: 1e-8}}
  - {id: penalized_cost, points: 10, tolerance: {relative: 1e-10}}
  - {id: penalized_gradient, points: 12, tolerance: {relative: 1e-10}}
  - {id: gradient_descent.weights, points: 14, field: theta, tolerance: {relative: 1e-9}}
  - {id: gradient_descent.history, points: 9, field: history, compare: history, tolerance: {relative: 1e-9}}
  - {id: gradient_descent.stopping, points: 5, tolerance: {relative: 1e-9}}

plots:
  - {check: normal_equation, title: The fitted curve, kind: polynomial, cases: a large lambda, points: [X.1, y],
     x_label: x, y_label: y}
  - {check: gradient_descent.history, title: Cost against iteration, x_label: iteration, y_label: cost,
     cases: [starting from zero, starting beyond the optimum, a few updates]}
