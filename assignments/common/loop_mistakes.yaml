# Mistakes in starting, recording and stopping. They edit `iterate` in iterate.hpp, and are listed once for
# each function that the assignment names under `for`, which takes the place of $function.

- id: start-ignored
  function: $function
  hint: You begin at θ = 0 whatever you are given. The first weights are those in `start`.
  carries: &same_path [$function.history, $function.stopping]
  variants:
    - "Fit fit{start, {}};": "Fit fit{0 * start, {}};"

- id: one-update-too-many
  function: $function
  hint: You make max_iterations + 1 updates. It is the most that you may make, so look at your loop's bounds.
  carries: *same_path
  variants:
    - "k < stop.max_iterations": "k <= stop.max_iterations"

- id: one-update-too-few
  function: $function
  hint: You make max_iterations − 1 updates. The history's entry for the start does not count as one of them.
  carries: *same_path
  variants:
    - "int k = 0;": "int k = 1;"

# Stopping

- id: stop-signed-difference
  function: $function
  hint: >-
    Your stop rule compares a signed difference with the tolerance, so any change in one direction passes for a
    small one. It is the size of the change that counts, up or down.
  carries: *same_path
  variants:
    - "std::abs(after - before)": "after - before"
    - "std::abs(after - before)": "before - after"

- id: stop-ignored
  function: $function
  hint: >-
    You go on to max_iterations although the cost has settled. Stop after the first update that changes it by less
    than the tolerance.
  variants:
    - "if (std::abs(after - before) < stop.tolerance) break;": ""

- id: stop-on-something-else
  function: $function
  hint: >-
    Your stop rule does not compare the plain change in cost with the tolerance. It is not about the weights' move
    or a relative change.
  variants:
    - "std::abs(after - before)": "std::abs(after - before) / std::abs(before)"
    - &update "fit.theta = update(fit.theta);": "const Eigen::VectorXd old = fit.theta; fit.theta = update(old);"
      "std::abs(after - before)": "(fit.theta - old).norm()"
    - *update : "const Eigen::VectorXd old = fit.theta; fit.theta = update(old);"
      "std::abs(after - before)": "(fit.theta - old).cwiseAbs().maxCoeff()"

- id: stop-before-recording
  function: $function
  hint: >-
    When the cost settles, you leave the loop before the last update is both kept and recorded. That update counts:
    its cost ends the history, and its weights are the result.
  variants:
    - "fit.history.push_back(after);": ""
      "stop.tolerance) break;": "stop.tolerance) break; fit.history.push_back(after);"
    - *update : "const Eigen::VectorXd old = fit.theta; fit.theta = update(old);"
      "stop.tolerance) break;": "stop.tolerance) { fit.theta = old; break; }"
    - *update : "const Eigen::VectorXd old = fit.theta; fit.theta = update(old);"
      "stop.tolerance) break;": "stop.tolerance) { fit.theta = old; fit.history.pop_back(); break; }"

- id: stop-skips-first-update
  function: $function
  hint: Your stop rule never looks at the first update. Its change is measured from the cost at the start.
  variants:
    - "if (std::abs(after - before)": "if (k > 0 && std::abs(after - before)"

# The history. Each has a variant that stops on what it records, and one that stops on the true cost.

- id: history-bare-loss
  function: $function
  hint: >-
    Your history is the bare loss: it leaves out the penalty. The method minimises loss plus penalty, and only that
    sum is sure to fall. The loss alone may rise while all is well.
  carries: &same_record [$function.stopping]
  variants:
    - &cost "return cost(X, y, theta, lambda);": "return cost(X, y, theta, 0.0);"
    - &first "push_back(J(fit.theta));": "push_back(cost(X, y, fit.theta, 0.0));"
      &later "push_back(after);": "push_back(cost(X, y, fit.theta, 0.0));"

- id: history-starts-with-bare-loss
  function: $function
  hint: The first entry of your history leaves out the penalty. It is the penalized cost at the start, like the rest.
  carries: *same_record
  undefined_on: [the first update is already small enough]
  variants:
    - *first : "push_back(cost(X, y, fit.theta, 0.0));"

- id: history-loss-minus-penalty
  function: $function
  hint: >-
    Your history is the loss minus the penalty. The method minimises the loss plus the penalty, so that sum is what
    shows whether it works.
  carries: *same_record
  variants:
    - *cost : "return cost(X, y, theta, -lambda);"
    - *first : "push_back(cost(X, y, fit.theta, -lambda));"
      *later : "push_back(cost(X, y, fit.theta, -lambda));"

- id: history-penalty-alone
  function: $function
  hint: >-
    Your history is the penalty alone, without the loss. The weights may well grow while the fit improves. Record
    the loss plus the penalty.
  carries: *same_record
  variants:
    - *first : "push_back(J(fit.theta) - cost(X, y, fit.theta, 0.0));"
      *later : "push_back(after - cost(X, y, fit.theta, 0.0));"
    - *cost : "return cost(X, y, theta, lambda) - cost(X, y, theta, 0.0);"
    - *first : "push_back(fit.theta.tail(start.size() - 1).squaredNorm());"
      *later : "push_back(fit.theta.tail(start.size() - 1).squaredNorm());"
    - *cost : "return theta.tail(start.size() - 1).squaredNorm();"
    - *first : "push_back(lambda * fit.theta.tail(start.size() - 1).squaredNorm());"
      *later : "push_back(lambda * fit.theta.tail(start.size() - 1).squaredNorm());"

- id: history-first-entry-missing
  function: $function
  hint: Your history lacks its first entry. It begins with the cost at the start, before any update.
  carries: *same_record
  variants:
    - "fit.history.push_back(J(fit.theta));": ""
    - "fit.history.push_back(J(fit.theta));": ""
      "if (std::abs(after - before)": "if (k > 0 && std::abs(after - before)"

- id: history-one-step-behind
  function: $function
  hint: >-
    Your history is one step behind: it records the cost before each update, so the last weights' cost is missing.
    Entry k is the cost after k updates.
  carries: *same_record
  variants:
    - *later : "push_back(before);"
    - "fit.history.push_back(J(fit.theta));": ""
      *later : "push_back(before);"
    - "fit.history.push_back(J(fit.theta));": ""
      *later : "push_back(before);"
      "std::abs(after - before) < stop.tolerance": "k > 0 && std::abs(before - fit.history[k - 1]) < stop.tolerance"
    - *later : "push_back(before);"
      "std::abs(after - before) < stop.tolerance": "k > 0 && std::abs(before - fit.history[k]) < stop.tolerance"
    - *later : "push_back(before);"
      "std::abs(after - before)": "std::abs(before - fit.history[k])"
