# Written by 'ridgeline grade'. Change the assignment, not this file.
name: ridge
title: Ridge regression
hash: c1edfe7c805e1a90d59e531972a337d479c4c93b
points:
  polynomial_features: 6
  rms_error: 6
  least_squares: 8
  solve_ridge: 10
  normal_equation: 12
  solve_weighted: 8
  penalized_cost: 10
  penalized_gradient: 12
  gradient_descent.weights: 14
  gradient_descent.history: 9
  gradient_descent.stopping: 5
late:
  percent_per_day: 10
  max_percent: 100
  grace_minutes: 0
