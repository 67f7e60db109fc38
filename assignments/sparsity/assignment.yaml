format: 1
name: sparsity
title: Sparsity

header: sparsity.hpp
handout: handout.md
cases: cases.cpp
starter: ../../student_template/sparsity
reference: ../../reference/sparsity
shared:
  - regressions.hpp
  - ../common/problems.hpp
# Where one id fits twice and nothing else decides, the earlier hint is given. So the general ones come first.
mistakes:
  - lambda_mistakes.yaml
  - lasso_mistakes.yaml
  - lasso_family_mistakes.yaml
  - lq_mistakes.yaml
  - penalties_mistakes.yaml

harmless:
  "kHalvings = 50": far more halvings than the tolerance needs
  "0; k < kHalvings": one halving more or fewer
  "kMaxSteps = 100000": no case comes near the limit
  "0; k < kMaxSteps": no case comes near the limit
  "kSettled = 1e-10": far finer than the tolerance needs
  "<= kSettled": either side of the threshold is settled enough
  "alpha = 4": any step below twice this one converges
  "< X.cols": the bits beyond the last column are never set
  "k++) = 1": scaling the picked columns cancels out
  "- 1;": the extra subsets repeat earlier ones
  "subset = 1": the empty subset is the first best already
  "< cost(best)": no two subsets tie
  "<= budget": the search ends at the same point
  "z > t": at a tie, both are minimisers
  "< 1 ?": q = 1 has returned already, and a search from 0 also finds any dip that beats w = 0
  "2,": a larger divisor starts the search below the inflection, and it still finds any dip that beats w = 0
  "slope(w) >=": the search ends at the same point
  "< 1 &&": q = 1 has returned already, and for q > 1 the dip is the minimiser
  "<= cost(dip)": at a tie, both are minimisers

limits: {cpu_seconds: 2, memory_mb: 512}

files:
  penalties.cpp: [penalty, objective, soft_threshold, lq_shrink]
  lasso.cpp: [lasso, lambda_max, lasso_path, elastic_net, logistic_lasso]
  lq.cpp: [bridge, best_subset, constrained]

# A solver is promised 1e-4 × max|w|; the absolute part covers the reference's own error. Its time limit leaves
# room for a fixed 100000 sweeps, and in `constrained` for a bisection around them. With longer ones, endless loops
# could outlast the ten minutes that Gradescope and PrairieLearn give a submission.
checks:
  - {id: penalty, points: 6, tolerance: &formula {relative: 1e-10}}
  - {id: objective, points: 6, tolerance: *formula}
  - {id: soft_threshold, points: 5, compare: same_zeros, tolerance: *formula}
  - {id: lq_shrink.closed_form, points: 4, compare: same_zeros, tolerance: &solver {relative: 1e-4, absolute: 1e-8}}
  - {id: lq_shrink.convex, points: 3, tolerance: *solver}
  - {id: lq_shrink.nonconvex, points: 4, compare: same_zeros, tolerance: *solver}

  - {id: lasso.weights, points: 12, field: theta, compare: same_zeros, tolerance: *solver, limits: &slow {cpu_seconds: 10}}
  - {id: lasso.history, points: 7, field: history, compare: descent, tolerance: {relative: 1e-5}, limits: *slow}
  - {id: lambda_max, points: 5, tolerance: {relative: 1e-8}, limits: *slow}
  - {id: lasso_path, points: 6, compare: same_zeros, tolerance: *solver, limits: &slower {cpu_seconds: 15}}
  - {id: elastic_net, points: 7, compare: same_zeros, tolerance: *solver, limits: *slow}
  - {id: logistic_lasso, points: 8, compare: same_zeros, tolerance: *solver, limits: *slower}

  - {id: bridge.l1, points: 2, compare: same_zeros, tolerance: *solver, limits: *slower}
  - {id: bridge.convex, points: 3, tolerance: *solver, limits: *slower}
  - {id: bridge.nonconvex, points: 5, compare: same_zeros, tolerance: *solver, limits: *slower}
  - {id: best_subset, points: 9, compare: same_zeros, tolerance: *solver, limits: *slow}
  - {id: constrained.l1, points: 4, tolerance: *solver, limits: &slowest {cpu_seconds: 30}}
  - {id: constrained.l2, points: 4, tolerance: *solver, limits: *slowest}

plots:
  - {check: lasso.history, title: Objective against iteration, x_label: iteration, y_label: objective}
  - {check: lasso_path, title: "The lasso path, a line for each weight", along: lambdas,
     cases: [unsorted lambdas, long columns], x_label: λ, y_label: weight}
