# yaml-language-server: $schema=../../grader/spec/mistakes.schema.json

- id: tie-to-the-last-centre
  function: assign_labels
  hint: A point equally near to two centres gets the later one. The lowest index wins, so compare with <, not <=.
  variants:
    - "distance(j) < distance(nearest)": "distance(j) <= distance(nearest)"

- id: manhattan-distance
  function: assign_labels
  hint: You add up the absolute differences of the coordinates. The Euclidean distance adds up their squares.
  carries: ["lloyd.*"]
  variants:
    - "centres.row(j)).squaredNorm()": "centres.row(j)).cwiseAbs().sum()"

- id: best-distance-not-updated
  function: assign_labels
  hint: You compare each centre with centre 0. When you find a nearer centre, keep its distance as well as its index.
  variants:
    - "distance(nearest)": "distance(0)"

- id: labels-from-one
  function: assign_labels
  hint: Your labels run from 1 to k. They should run from 0 to k − 1, like the rows of `centres`.
  variants:
    - "labels[i] = nearest;": "labels[i] = nearest + 1;"

- id: empty-cluster-divides-by-zero
  function: update_centres
  hint: An empty cluster makes you divide 0 by 0. Such a cluster keeps its row of `previous`.
  variants:
    - "if (counts[j] > 0) ": ""

- id: empty-cluster-at-the-origin
  function: update_centres
  hint: An empty cluster's centre moves to the origin. It should keep its row of `previous`.
  carries: ["lloyd.*"]
  variants:
    - "Matrix centres = previous;": "Matrix centres = sums;"

- id: mean-over-all-points
  function: update_centres
  hint: You divide each cluster's sum by the number of all points. Divide it by the number in that cluster.
  variants:
    - "sums.row(j) / counts[j]": "sums.row(j) / X.rows()"

- id: sums-start-at-previous
  function: update_centres
  hint: Each cluster's sum includes its previous centre. Start the sums at zero.
  carries: ["lloyd.*"]
  variants:
    - "Matrix::Zero(previous.rows(), previous.cols())": "previous"

- id: inertia-not-squared
  function: inertia
  hint: You add up the distances. The inertia adds up their squares.
  carries: [lloyd.history]
  variants:
    - "centres.row(labels[i])).squaredNorm()": "centres.row(labels[i])).norm()"

- id: inertia-is-a-mean
  function: inertia
  hint: You divide by the number of points. The inertia is a sum, not a mean.
  carries: [lloyd.history]
  variants:
    - "return total;": "return total / X.rows();"

- id: inertia-ignores-labels
  function: inertia
  hint: You measure each point to its nearest centre. Measure it to the centre that its label names.
  variants:
    - "centres.row(labels[i])": "centres.row(assign_labels(X, centres)[i])"

- id: farthest-from-the-last-centre
  function: farthest_first
  hint: You take the point farthest from the latest centre. Measure each point to the nearest of all the centres so far.
  variants:
    - "centres.topRows(j)": "centres.middleRows(j - 1, 1)"

- id: farthest-from-any-centre
  function: farthest_first
  hint: You measure each point to its farthest centre. Use its nearest one, and take the point where that is largest.
  variants:
    - ".minCoeff()": ".maxCoeff()"

- id: tie-to-the-last-point
  function: farthest_first
  hint: Of equally far points you take the last. The lowest index wins, so compare with >, not >=.
  variants:
    - "gap(i) > gap(farthest)": "gap(i) >= gap(farthest)"

- id: history-lacks-the-start
  function: lloyd
  hint: Your history lacks its first entry, the inertia of the initial centres with their labels.
  variants:
    - "history{inertia(X, labels, centres)}": "history"

- id: history-lacks-the-last-iteration
  function: lloyd
  hint: You stop before you record the last iteration. It changes no label, but it does move the centres.
  variants:
    - "history.push_back(": "if (labels != before) history.push_back("

- id: inertia-before-assigning
  function: lloyd
  hint: You record the inertia of the new centres with the old labels. Assign the labels first.
  variants:
    - "push_back(inertia(X, labels, centres))": "push_back(inertia(X, before, centres))"

- id: never-stops-early
  function: lloyd
  hint: You always run max_iterations iterations. Stop after the first that changes no label.
  variants:
    - "if (labels == before) break;": ""

- id: one-iteration-too-many
  function: lloyd
  hint: You run up to max_iterations + 1 iterations. With max_iterations = 0 the centres do not move at all.
  variants:
    - "t < max_iterations": "t <= max_iterations"
