# An assignment that works as it is. Change it a step at a time, and run `ridgeline verify .` after each.
format: 1
name: homework
title: Summary statistics

# What students get.
header: homework.hpp  # the functions that they write. If you rename it, rename its namespace too
handout: handout.md   # the task
starter: starter      # their files, with nothing written yet

# What they never get.
reference: reference  # your solution. Each folder in it is another right one, which must get full marks too
cases: cases.cpp      # the inputs
mistakes: [mistakes.yaml]
data:                 # half of each file's rows are for the public cases, and half for the hidden ones
  readings: {file: readings.csv, columns: [temperature]}

limits: {cpu_seconds: 2, memory_mb: 512}  # the time is for one call

# The files that students hand in, and the functions in each.
files:
  statistics.cpp: [mean, variance, moving_average]

# A check earns its points only if all its cases are right. `verify` shows how much room each tolerance has.
checks:
  - {id: mean, points: 20, tolerance: {relative: 1e-10}}
  - {id: variance, points: 40, tolerance: {relative: 1e-9}}
  - {id: moving_average, points: 40, tolerance: {relative: 1e-10}}

# Drawn on the feedback page: the student's result beside the reference's.
plots:
  - {check: moving_average, title: The moving average}
