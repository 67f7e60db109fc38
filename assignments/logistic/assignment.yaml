format: 1
name: logistic
title: Regularized logistic regression

header: logistic.hpp
handout: handout.md
cases: cases.cpp
starter: ../../student_template/logistic
reference: ../../reference/logistic
shared:
  - ../../reference/common/iterate.hpp
  - ../../reference/common/l2_penalty.hpp
  - ../common/problems.hpp
# In this order, because `together` takes the latest mistake with each id.
mistakes:
  - ../common/penalty_mistakes.yaml
  - prediction_mistakes.yaml
  - loss_mistakes.yaml
  - hessian_mistakes.yaml
  - ../common/step_mistakes.yaml
  - training_mistakes.yaml
  - {file: ../common/loop_mistakes.yaml, for: [gradient_descent, newton]}

limits: {cpu_seconds: 2, memory_mb: 512}

files:
  model.cpp: [sigmoid, map_features, predict, penalized_cost, penalized_gradient, penalized_hessian]
  training.cpp: [gradient_descent, newton]

# Whatever holds a cost is compared to 1e-8, so that 1e-12 added inside the logarithms fails only on stability.
# The costs of the stability check are in the hundreds, and clipping misses them by hundreds.
checks:
  - {id: sigmoid, points: 5, tolerance: {relative: 1e-10}}
  - {id: sigmoid.stability, points: 2, tolerance: {absolute: 5e-15}}
  - {id: map_features, points: 8, tolerance: {relative: 1e-10}}
  - {id: predict, points: 5, compare: exact}
  - {id: penalized_cost, points: 12, tolerance: {relative: 1e-8}}
  - {id: penalized_cost.stability, points: 3, tolerance: {absolute: 1e-3}}
  - {id: penalized_gradient, points: 12, tolerance: {relative: 1e-10}}
  - {id: penalized_hessian, points: 13, tolerance: {relative: 1e-10}}
  - {id: gradient_descent.weights, points: 10, field: theta, tolerance: {relative: 1e-9}}
  - {id: gradient_descent.history, points: 6, field: history, compare: history, tolerance: {relative: 1e-8}}
  - {id: gradient_descent.stopping, points: 4, tolerance: {relative: 1e-8}}
  - {id: newton.weights, points: 10, field: theta, tolerance: {relative: 1e-9}}
  - {id: newton.history, points: 6, field: history, compare: history, tolerance: {relative: 1e-8}}
  - {id: newton.stopping, points: 4, tolerance: {relative: 1e-8}}

plots:
  - {check: gradient_descent.history, title: Cost against iteration, x_label: iteration, y_label: cost,
     cases: [starting from zero, starting beyond the optimum, a few updates]}
  - {check: newton.weights, title: The decision boundary, kind: boundary, points: [X.1, X.2, y],
     cases: starting beyond the optimum, x_label: x₁, y_label: x₂}
  - {check: newton.stopping, title: Cost against iteration, field: history, x_label: iteration, y_label: cost}
