# yaml-language-server: $schema=../../grader/spec/assignment.schema.json
format: 1
name: kmeans
title: k-means clustering

header: kmeans.hpp
handout: handout.md
starter: starter

reference: reference
cases: cases.cpp
mistakes: [mistakes.yaml]
data:
  beans: {file: beans.csv, columns: [length, width, thickness]}
harmless:
  "int j = 1; j < centres.rows()": starting at 0 only compares centre 0 with itself
  "int farthest = 0": point 0 is a centre already, so it is never the farthest
  "int i = 1": starting at 0 only compares point 0 with itself

limits: {cpu_seconds: 2, memory_mb: 512}

files:
  steps.cpp: [assign_labels, update_centres, inertia]
  clustering.cpp: [farthest_first, lloyd]

checks:
  - {id: assign_labels, points: 20, compare: exact}
  - {id: update_centres, points: 20, tolerance: 1e-10}
  - {id: inertia, points: 10, tolerance: 1e-10}
  - {id: farthest_first, points: 20, tolerance: 1e-10}
  - {id: lloyd.centres, points: 10, field: centres, tolerance: 1e-10}
  - {id: lloyd.labels, points: 5, field: labels, compare: exact}
  - {id: lloyd.history, points: 15, field: history, compare: history, tolerance: 1e-9}

plots:
  - {check: lloyd.history, title: Inertia against iteration, x_label: iteration, y_label: inertia}
