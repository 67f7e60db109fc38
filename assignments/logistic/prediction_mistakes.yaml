# sigmoid

- id: sigmoid-sign
  function: sigmoid
  hint: &mirrored >-
    Your probabilities are those of the label 0: they fall as the score rises. The sigmoid is 1/(1 + e^−z), with a
    minus sign in the exponent.
  carries: &from_sigmoid [sigmoid.stability, penalized_gradient, penalized_hessian, "*.weights", "*.history", "*.stopping"]
  variants:
    - &sigmoid "return 1 / (1 + std::exp(-z));": "return 1 / (1 + std::exp(z));"

# The same, where the cost and predict call sigmoid too. The history is then no true cost.
- id: sigmoid-sign
  function: sigmoid
  hint: *mirrored
  carries: ["*.stability", predict, penalized_cost, penalized_gradient, "*.weights", "*.stopping"]
  variants:
    - *sigmoid : "return 1 / (1 + std::exp(z));"
      "cross_entropy(z(i), y(i))": "cross_entropy(-z(i), y(i))"
      "z >= 0 ? 1 : 0": "z <= 0 ? 1 : 0"

- id: sigmoid-brackets
  function: sigmoid
  hint: Your probabilities are 1 + e^−z, which is more than 1. Without brackets, the division takes only the first 1.
  carries: *from_sigmoid
  variants:
    - *sigmoid : "return 1 + std::exp(-z);"

- id: sigmoid-subtracts
  function: sigmoid
  hint: Your sigmoid divides by 1 − e^−z. The denominator is a sum, which keeps the result between 0 and 1.
  carries: *from_sigmoid
  variants:
    - *sigmoid : "return 1 / (1 - std::exp(-z));"

- id: sigmoid-overflows
  function: sigmoid
  hint: >-
    Your sigmoid is e^z/(1 + e^z) for large scores. That is right on paper, but from z = 710 on e^z overflows, and
    ∞/∞ is NaN. That form is safe only for negative z.
  variants:
    - *sigmoid : "return std::exp(z) / (1 + std::exp(z));"

- id: sigmoid-branches-swapped
  function: sigmoid
  hint: >-
    Your sigmoid is NaN for very negative scores: e^−z overflows there and meets another infinity or a zero. Use a
    form in which an overflow can only end up in the denominator.
  variants:
    - *sigmoid : "return 1 - std::exp(-z) / (1 + std::exp(-z));"

- id: sigmoid-clipped
  function: sigmoid
  hint: >-
    Your sigmoid clips the score or the result, so it stops short of 0 and 1. It needs no clipping: those are the
    right answers for very large scores. If the aim was to protect a logarithm, rewrite the cost.
  variants:
    - *sigmoid : "return 1 / (1 + std::exp(-std::clamp(z, -30.0, 30.0)));"
    - *sigmoid : "return 1 / (1 + std::exp(-std::clamp(z, -20.0, 20.0)));"
    - *sigmoid : "return std::clamp(1 / (1 + std::exp(-z)), 1e-12, 1 - 1e-12);"
    - *sigmoid : "return std::clamp(1 / (1 + std::exp(-z)), 1e-10, 1 - 1e-10);"
    - *sigmoid : "return std::clamp(1 / (1 + std::exp(-z)), 1e-7, 1 - 1e-7);"

- id: float
  function: sigmoid
  sign: true
  variants:
    - *sigmoid : "return static_cast<float>(1 / (1 + std::exp(-z)));"

# map_features

- id: features-u-v-swapped
  function: map_features
  hint: Within each degree your columns run from v to u. The power of u falls and that of v rises, as in u², uv, v².
  variants:
    - &term "std::pow(u(row), i - j) * std::pow(v(row), j)": "std::pow(u(row), j) * std::pow(v(row), i - j)"

- id: features-not-by-degree
  function: map_features
  hint: >-
    You have the right columns, but sorted by the power of one variable. They go by total degree: 1, then u and v,
    then u², uv and v².
  variants:
    - &inner "j <= i;": "i + j <= degree;"
      *term : "std::pow(u(row), i) * std::pow(v(row), j)"
    - *inner : "i + j <= degree;"
      *term : "std::pow(u(row), j) * std::pow(v(row), i)"

- id: features-full-grid
  function: map_features
  hint: You pair every power of u with every power of v. The two powers may add up to `degree` at most.
  variants:
    - &width "(degree + 1) * (degree + 2) / 2": "(degree + 1) * (degree + 1)"
      *inner : "j <= degree;"
      *term : "std::pow(u(row), i) * std::pow(v(row), j)"

- id: features-power-of-u
  function: map_features
  hint: Your columns are uⁱvʲ. The power of u is i − j, so that the two powers add up to i.
  variants:
    - *term : "std::pow(u(row), i) * std::pow(v(row), j)"

- id: features-added
  function: map_features
  hint: You add the powers of u and v. Each column is their product.
  variants:
    - *term : "std::pow(u(row), i - j) + std::pow(v(row), j)"

- id: features-no-ones
  function: map_features
  hint: The column of ones is missing. Column 0 is u⁰v⁰, which gives the model its intercept.
  variants:
    - &result "return features;": "return features.rightCols(features.cols() - 1);"
    - *result : "features.col(0).setZero(); return features;"

- id: features-one-short
  function: map_features
  hint: The columns of the highest degree are missing. i runs from 0 to degree, both included.
  undefined_on: [degree 0]
  variants:
    - *result : "return features.leftCols(degree * (degree + 1) / 2);"
    - *result : "features.rightCols(degree + 1).setZero(); return features;"
    - *result : "features.rightCols(degree + 1).setOnes(); return features;"

- id: features-no-powers-of-v
  function: map_features
  hint: The last column of each degree, the pure power of v, is missing. j runs from 0 to i, both included.
  undefined_on: [degree 0]
  variants:
    - *inner : "j < i;"
      *result : "return features.leftCols(degree * (degree + 1) / 2);"
    - *inner : "j < i;"
      *result : "features.rightCols(degree + 1).setZero(); return features;"
    - *inner : "j < std::max(i, 1);"
      *result : "features.rightCols(degree).setOnes(); return features;"

- id: index-out-of-range
  function: map_features
  sign: true
  variants:
    - *width : "degree * (degree + 1) / 2"

# predict

- id: predict-score-against-half
  function: predict
  hint: You compare the score xᵀθ with 0.5. That is the threshold for the probability, and the score's is 0.
  variants:
    - &decide "z >= 0 ? 1 : 0": "z >= 0.5 ? 1 : 0"

- id: predict-zero-on-boundary
  function: predict
  hint: You predict 0 for a score of exactly 0, where the probability is 0.5. The label is 1 wherever xᵀθ ≥ 0.
  variants:
    - *decide : "z > 0 ? 1 : 0"

- id: predict-always-one
  function: predict
  hint: >-
    You predict 1 for every sample. The usual cause is comparing the probability with 0, which it always exceeds.
    The score's threshold is 0, and the probability's is 0.5.
  variants:
    - *decide : "probability(z) >= 0 ? 1 : 0"

- id: predict-always-zero
  function: predict
  hint: >-
    You predict 0 for every sample. The usual cause is turning the probability into an integer, which cuts off its
    fraction. The label is 1 from a probability of 0.5 on.
  variants:
    - *decide : "static_cast<int>(probability(z))"

- id: predict-reversed
  function: predict
  hint: Your labels are the wrong way round. A positive score means that 1 is the likelier label.
  variants:
    - *decide : "z >= 0 ? 0 : 1"
    - *decide : "z > 0 ? 0 : 1"

- id: predict-no-threshold
  function: predict
  hint: You return the probabilities or the scores. A prediction is a label, 1 where xᵀθ ≥ 0 and 0 elsewhere.
  variants:
    - *decide : "probability(z)"
    - *decide : "+z"

- id: predict-signed-labels
  function: predict
  hint: You return −1 for the negative class. The labels here are 0 and 1.
  variants:
    - *decide : "z >= 0 ? 1 : -1"
    - *decide : "z > 0 ? 1 : -1"
    - *decide : "(z > 0) - (z < 0)"

- id: predict-no-intercept
  function: predict
  hint: Your score leaves out θ₀. The intercept is free of the penalty, but it is part of every prediction.
  variants:
    - *decide : "z >= theta(0) ? 1 : 0"

- id: no-return
  function: predict
  sign: true
  variants:
    - "return labels;": ""
