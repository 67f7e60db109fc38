# penalty

- id: no-absolute-value
  function: penalty
  hint: >-
    The penalty takes the weights with their signs, so a negative weight earns a refund, or has no real power. Take
    each weight's absolute value first.
  carries: &from_penalty [objective, best_subset, "constrained.*"]
  variants:
    - &term "std::pow(std::abs(weight), q)": "std::pow(weight, q)"
    - *term : "std::abs(std::pow(weight, q))"
    - *term : "(q == 1 ? weight : std::pow(std::abs(weight), q))"
    - &nonzero "if (weight != 0)": "if (q == 0 ? weight > 0 : weight != 0)"

- id: zero-to-the-zero
  function: penalty
  hint: >-
    For q = 0 your penalty counts every weight, zeros included, because pow(0, 0) is 1. Only the weights that are not
    zero count, so q = 0 needs care of its own.
  carries: *from_penalty
  variants:
    - *nonzero : ""

- id: penalty-counts-zeros
  function: penalty
  hint: For q = 0 your penalty counts the weights that are zero. It is the others that pay.
  carries: [objective]
  variants:
    - *nonzero : "if (q != 0 || weight == 0)"

- id: penalty-ignores-tiny-weights
  function: penalty
  hint: For q = 0 you take a tiny weight for zero. Any weight that is not exactly 0 counts, however small.
  variants:
    - *nonzero : "if (std::abs(weight) > 1e-8)"

- id: penalty-root-taken
  function: penalty
  hint: Your penalty is the q-norm, with a root taken at the end. It should be the plain sum of powers.
  carries: *from_penalty
  variants:
    - &sum "return sum;": "return q == 0 ? sum : std::pow(sum, 1 / q);"
    - *sum : "return q == 2 ? std::sqrt(sum) : sum;"

- id: penalty-power-outside
  function: penalty
  hint: You add up the weights' sizes and then take the power. Each weight is raised to q by itself, before the sum.
  carries: *from_penalty
  variants:
    - *sum : "return q == 0 ? sum : std::pow(w.cwiseAbs().sum(), q);"

- id: wrong-power
  function: penalty
  hint: Your penalty does not raise the weights to the power q that is given. It can be any number from 0 up, whole or not.
  carries: *from_penalty
  variants:
    - *term : "(q == 0 ? 1 : std::abs(weight))"
    - *term : "std::pow(std::abs(weight), std::floor(q))"

- id: penalty-truncated
  function: penalty
  hint: >-
    Your penalty loses the fractions of its terms. Look for a sum that starts from the integer 0, or for the integer
    version of abs.
  carries: *from_penalty
  variants:
    - *term : "std::floor(std::pow(std::abs(weight), q))"
    - *term : "std::pow(std::floor(std::abs(weight)), q)"

- id: intercept-free
  function: penalty
  hint: Your penalty skips weight 0, as if it were an intercept. There is none here, so the sum starts at j = 0.
  carries: *from_penalty
  variants:
    - *nonzero : "if (weight != 0 && &weight != w.data())"
      &each "const double weight : w": "const double& weight : w"

- id: last-index-exempt
  function: penalty
  hint: Your penalty skips the last weight. Every weight pays, so look at your loop's bounds.
  carries: *from_penalty
  variants:
    - *nonzero : "if (weight != 0 && &weight != w.data() + w.size() - 1)"
      *each : "const double& weight : w"

- {id: no-return, function: penalty, sign: true, variants: [{*sum : ""}]}

# objective. A slip in the recorded cost never carries to the lasso's history.

- id: misprint-lambda-missing
  function: objective
  hint: >-
    The penalty is not multiplied by λ. The slide with the L1 and L0 objectives has a misprint: it leaves out the λ,
    which belongs there for every q.
  carries: &from_objective [best_subset]
  variants:
    - &total "loss + lambda * penalty(w, q)": "loss + penalty(w, q)"
    - *total : "loss + (q == 0 || q == 1 ? 1 : lambda) * penalty(w, q)"
    - *total : "loss + (q == 1 ? 1 : lambda) * penalty(w, q)"
    - *total : "loss + (q == 0 ? 1 : lambda) * penalty(w, q)"

- id: penalty-left-out
  function: objective
  hint: Your objective is the bare loss. Add λ times the penalty. If you did, look for an integer division such as 1/2.
  variants:
    - *total : "loss"

- id: penalty-wrong-sign
  function: objective
  hint: You subtract the penalty, which rewards large weights. It is added to the loss.
  variants:
    - *total : "loss - lambda * penalty(w, q)"

- id: objective-stray-half
  function: objective
  hint: Your objective has a ½ in it, as in many textbooks. Here neither the loss nor the penalty has one.
  carries: *from_objective
  variants:
    - *total : "loss / 2 + lambda * penalty(w, q)"
    - *total : "(loss + lambda * penalty(w, q)) / 2"
    - *total : "loss + lambda / 2 * penalty(w, q)"

- id: objective-over-m
  function: objective
  hint: Your objective divides by the number of rows, as in the second lecture. Here the loss and the penalty are plain sums.
  carries: *from_objective
  variants:
    - *total : "loss / X.rows() + lambda * penalty(w, q)"
    - *total : "loss / (2 * X.rows()) + lambda * penalty(w, q)"
    - *total : "(loss + lambda * penalty(w, q)) / (2 * X.rows())"
    - *total : "(loss + lambda * penalty(w, q)) / X.rows()"

- id: penalty-per-sample
  function: objective
  hint: You add the penalty once for each sample. It depends on the weights alone, and is added once.
  carries: *from_objective
  variants:
    - *total : "loss + X.rows() * lambda * penalty(w, q)"

- id: objective-residual-unsquared
  function: objective
  hint: The norm of the residuals is not squared. The loss is the sum of their squares, with no root.
  carries: *from_objective
  variants:
    - *total : "std::sqrt(loss) + lambda * penalty(w, q)"

- id: wrong-power
  function: objective
  hint: Your objective charges one fixed penalty, whatever q is given. The power of the weights is q.
  carries: *from_objective
  variants:
    - *total : "loss + lambda * penalty(w, 1)"
    - *total : "loss + lambda * penalty(w, 2)"

# soft_threshold. Where a slip would keep the solvers from settling, the variant gives them a sound threshold.

- id: no-absolute-value
  function: soft_threshold
  hint: >-
    Your threshold turns every negative number into zero. It is the absolute value that is compared with the threshold
    and reduced by it, and the sign is then put back.
  carries: &from_threshold [lq_shrink.closed_form, "lasso.*", lasso_path, elastic_net, logistic_lasso, bridge.l1, constrained.l1]
  variants:
    - &excess "std::abs(z) - t": "z - t"

- id: threshold-loses-sign
  function: soft_threshold
  hint: Your threshold returns a negative number's size without its sign. The result has the sign of z.
  variants:
    - &soft "std::copysign(std::max(std::abs(z) - t, 0.0), z)": "std::max(std::abs(z) - t, 0.0)"
      &l1 "soft_threshold(z, t / 2)": &sound_l1 "z - std::clamp(z, -t / 2, t / 2)"
      &step "soft_threshold(weight, alpha * lambda)": &sound_step "lq_shrink(weight, 2 * alpha * lambda, 1)"

- id: threshold-overshoots
  function: soft_threshold
  hint: Your threshold moves a small number past zero and out on the other side. Anything within t of zero becomes 0.
  variants:
    - *soft : "z == 0 ? 0 : z > 0 ? z - t : z + t"
      *l1 : *sound_l1
      *step : *sound_step
    - *soft : "z >= 0 ? z - t : z + t"
      *l1 : *sound_l1
      *step : *sound_step

- id: threshold-one-direction
  function: soft_threshold
  hint: Your threshold moves a negative number away from zero. Both sides move towards zero, so a negative z rises by t.
  variants:
    - *soft : "std::abs(z) > t ? z - t : 0"
      *l1 : *sound_l1
      *step : *sound_step

- id: threshold-keeps-small
  function: soft_threshold
  hint: Your threshold leaves a small number as it is. Anything within t of zero becomes exactly 0.
  variants:
    - *soft : "z > t ? z - t : z < -t ? z + t : z"
      *l1 : *sound_l1
      *step : *sound_step

- id: hard-threshold
  function: soft_threshold
  hint: This is a hard threshold, which leaves large numbers at full size. A soft one also moves them towards zero by t.
  carries: *from_threshold
  variants:
    - *soft : "std::abs(z) > t ? z : 0"

- id: penalty-halved
  function: soft_threshold
  hint: Your threshold is half of what it should be. soft_threshold shrinks by the whole t, and any halving is its caller's job.
  carries: *from_threshold
  variants:
    - *excess : "std::abs(z) - t / 2"

# lq_shrink

- id: penalty-doubled
  function: lq_shrink
  hint: >-
    Your result is right for twice the price, as if the square had a ½ in front. It has none, so its slope has a factor
    of 2. For q = 1 the threshold is t/2, not t.
  carries: &from_shrink ["lasso.*", lasso_path, elastic_net, "bridge.*", constrained.l1]
  variants:
    - *l1 : "soft_threshold(z, t)"
    - &l0 "if (q == 0) return": "t *= 2; if (q == 0) return"
    - &l2 "z / (1 + t)": "z / (1 + 2 * t)"
    - &keep "z * z > t": "z * z > 2 * t"
    - &slope "2 * (w - size) + t * q": "(w - size) + t * q"

- id: penalty-halved
  function: lq_shrink
  hint: Your result is right for half the price. The whole t multiplies the penalty, and the square's 2 is counted once.
  carries: *from_shrink
  variants:
    - *l2 : "z / (1 + t / 2)"
    - *keep : "z * z > t / 2"

- id: penalty-left-out
  function: lq_shrink
  hint: For q = 1 nothing is shrunk, as if the threshold were 0. The usual cause is integer division, as 1/2 is 0.
  variants:
    - *l1 : "soft_threshold(z, 1 / 2 * t)"

- id: shrink-l0-unsquared
  function: lq_shrink
  hint: For q = 0 you compare the size of z with t. Keeping z costs t, and dropping it costs z squared.
  variants:
    - *keep : "std::abs(z) > t"
    - *keep : "std::abs(z) > t / 2"

- id: zero-to-the-zero
  function: lq_shrink
  hint: For q = 0 you always keep z, as if w = 0 paid t too. It pays nothing, although pow(0, 0) is 1.
  variants:
    - *keep : "true"

- id: no-absolute-value
  function: lq_shrink
  hint: A negative z is not treated like a positive one. The problem is symmetric, so solve it for |z| and put the sign back.
  carries: *from_shrink
  variants:
    - *keep : "z > std::sqrt(t)"
    - &signed "std::copysign(dip, z)": "z < 0 ? 0 : dip"
    - *signed : "dip"
      "kMaxSteps = 100000": "kMaxSteps = 300"

- id: shrink-local-minimum
  function: lq_shrink
  hint: >-
    For q < 1 you take the dip where the slope vanishes without comparing it with w = 0. That dip is only a local
    minimum, and zero can be lower.
  carries: *from_shrink
  undefined_on: [there is no second dip]
  variants:
    - "cost(0) <= cost(dip)": "(inflection >= size || slope(inflection) >= 0)"

- id: shrink-slope-lost-q
  function: lq_shrink
  hint: The slope of your penalty lacks a factor. Differentiating a power brings the exponent q down in front.
  carries: *from_shrink
  variants:
    - "t * q * std::pow(w, q - 1)": "t * std::pow(w, q - 1)"
