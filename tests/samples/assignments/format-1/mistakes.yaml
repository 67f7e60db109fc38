# A mistake is a small edit to the reference: "text that stands once in it": "what replaces it".
# A student whose results match it on every case of a check gets the hint, however their code is written.

- id: variance-over-n
  function: variance
  hint: You divide by n. The sample variance divides by n − 1.
  variants:
    - "(x.size() - 1)": "x.size()"

- id: standard-deviation
  function: variance
  hint: You return the standard deviation. The variance is its square.
  variants:
    - "deviations.squaredNorm() / (x.size() - 1)": "std::sqrt(deviations.squaredNorm() / (x.size() - 1))"

- id: mean-is-a-sum
  function: mean
  hint: You return the sum. Divide it by the number of values.
  carries: [variance, moving_average]  # these call mean, and do not charge for the same slip again
  variants:
    - "x.sum() / x.size()": "x.sum()"

- id: last-window-missing
  function: moving_average
  hint: Your result is one entry short. The last window ends at the last value.
  variants:
    - "x.size() - window + 1": "x.size() - window"
