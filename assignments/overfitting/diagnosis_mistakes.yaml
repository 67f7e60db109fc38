# diagnose

- id: validation-tested-first
  function: diagnose
  hint: >-
    When both errors are high you say Overfit. A model that cannot even fit its training data underfits, so the
    training error is tested first.
  variants:
    - &train "(errors.train > high)": "(errors.train > high && errors.validation <= high)"

- id: underfit-needs-both
  function: diagnose
  hint: >-
    You say Underfit only if both errors are high. A high training error is enough, even when the validation rows
    happen to suit the model.
  variants:
    - *train : "(errors.train > high && errors.validation > high)"
    - "if (errors.train > high) return Diagnosis::Underfit;": >-
        if (errors.train > high) return errors.validation > high ? Diagnosis::Underfit : Diagnosis::Overfit;

- id: verdicts-swapped
  function: diagnose
  hint: Underfit and Overfit have changed places. A model underfits when it is poor even on its own training data.
  variants:
    - {"return Diagnosis::Underfit;": "return Diagnosis::Overfit;", "return Diagnosis::Overfit;": "return Diagnosis::Underfit;"}

- id: errors-swapped
  function: diagnose
  hint: The training and validation errors have changed places. Underfitting shows in the training error.
  variants:
    - *train : "(errors.validation > high)"
      &validation "(errors.validation > high)": "(errors.train > high)"
    - *train : "(errors.validation > high)"

- id: overfit-missed
  function: diagnose
  hint: >-
    You never detect overfitting. It shows only when the model that was fitted to the training data is measured on the
    validation data, with no second fit.
  variants:
    - *validation : "(false)"
    - *validation : "(errors_of_fit(validation, validation, degree, lambda).train > high)"

- id: underfit-missed
  function: diagnose
  hint: You never say Underfit. Before you look at the validation error, ask whether the training error is high.
  variants:
    - *train : "(false)"

- id: overfit-by-gap
  function: diagnose
  hint: >-
    You judge overfitting by comparing the two errors with each other. Compare each with the noise: a wide gap is
    harmless while the validation error is low.
  variants:
    - *validation : "(errors.validation > errors.train)"
    - *validation : "(errors.validation > 1.4 * errors.train)"
    - *validation : "(errors.validation > 1.5 * errors.train)"
    - *validation : "(errors.validation > 1.7 * errors.train)"
    - *validation : "(errors.validation > 2 * errors.train)"
    - *validation : "(errors.validation - errors.train > noise)"

- id: threshold-too-low
  function: diagnose
  hint: >-
    You call an error high when it is only a little above the noise. Even the true curve has an error of about the
    noise, and up to 1.4 times that counts as low.
  variants:
    - "1.7 * noise;": "noise;"
    - *train : "(errors.train > noise)"
    - *validation : "(errors.validation > noise)"

- id: threshold-too-high
  function: diagnose
  hint: You let an error of just over twice the noise pass as low. Anything from 2 × noise on is high.
  variants:
    - "1.7 * noise;": "3 * noise;"

- id: noise-squared
  function: diagnose
  hint: You compare the errors with the square of the noise. It is a standard deviation, in the same units as they are.
  variants:
    - "1.7 * noise;": "1.7 * noise * noise;"

- id: noise-ignored
  function: diagnose
  hint: Your threshold does not grow with the noise. An error is high or low only as a multiple of it.
  variants:
    - "1.7 * noise;": "1.7;"

- id: penalty-left-out
  function: diagnose
  hint: λ has no effect on your fit. It is left out of the errors, but the fit itself must use it.
  variants:
    - "errors = errors_of_fit(train, validation, degree, lambda);": "errors = errors_of_fit(train, validation, degree, 0);"

# Always saying GoodFit has no name: a fit that gives NaN leads there too.
- id: always-underfit
  function: diagnose
  hint: >-
    You say Underfit whatever the data. Print your two errors: for a good fit, both should be about as large
    as the noise.
  variants:
    - *train : "(true)"

# read_history

- id: non-finite-missed
  function: read_history
  hint: >-
    An entry that is not finite goes unnoticed. NaN or an infinity of either sign, anywhere in the history, means
    Diverging. Every comparison with NaN is false, so it needs a test of its own.
  variants:
    - &finite "return std::isfinite(cost);": "return true;"
    - *finite : "return !std::isnan(cost);"
    - *finite : "return !std::isinf(cost);"
    - *finite : "return cost < HUGE_VAL;"
    - "(!finite ||": "(!std::isfinite(last) ||"
    - "all_of(history,": "all_of(history.begin() + 1, history.end(),"

- id: rise-missed
  function: read_history
  hint: A history that ends above its start is not called Diverging. It need not have overflowed yet.
  variants:
    - &rise "last > history.front()": "false"

- id: any-rise-diverges
  function: read_history
  hint: >-
    You call a run Diverging for a rise along the way, or in its last step. A healthy run may wobble: what counts is
    whether the last entry exceeds the first.
  variants:
    - *rise : "last > before_last"
    - *rise : "last > before_last || last > history.front()"
    - *rise : "last > before_last + tolerance"
    - *rise : "!std::is_sorted(history.rbegin(), history.rend())"
    - *rise : "std::ranges::max(history) > history.front()"
    - *rise : "last > std::ranges::min(history)"

- id: level-run-diverges
  function: read_history
  hint: You call a run Diverging when its last entry equals its first. The last has to exceed the first.
  variants:
    - *rise : "last >= history.front()"

- id: converged-tested-first
  function: read_history
  hint: You test for Converged before Diverging. A run that levels off above its start has not converged to a minimum.
  variants:
    - *rise : "(last > history.front() && std::abs(last - before_last) >= tolerance)"
    - "if (!finite ||": "if (std::abs(last - before_last) < tolerance) return Progress::Converged; if (!finite ||"

- id: signed-difference
  function: read_history
  hint: The last change is compared with its sign, so a large step in one direction passes as small. Compare its size.
  variants:
    - &change "std::abs(last - before_last)": "last - before_last"
    - *change : "before_last - last"

- id: wrong-entries-compared
  function: read_history
  hint: Converged depends on the last two entries alone. A run may pause, or start slowly, and then fall again.
  variants:
    - *change : "std::abs(last - history.front())"
    - *change : "std::abs(history[1] - history[0])"
    - "std::abs(last - before_last) < tolerance": >-
        std::ranges::adjacent_find(history, [&](double a, double b) { return std::abs(a - b) < tolerance; }) != history.end()

- id: relative-change
  function: read_history
  hint: You divide the last change by the size of the entries. The tolerance is for the plain difference.
  variants:
    - *change : "std::abs(last - before_last) / before_last"

- id: change-truncated
  function: read_history
  hint: Any change below 1 counts as none. The difference is being cut to a whole number, by an int or the abs for ints.
  variants:
    - *change : "std::trunc(std::abs(last - before_last))"

- id: converged-at-equal-change
  function: read_history
  hint: You say Converged when the last change equals the tolerance. It has to be less.
  variants:
    - "before_last) < tolerance": "before_last) <= tolerance"

- id: tolerance-ignored
  function: read_history
  hint: The last change is not compared with the tolerance that you are given, but with 0 or a number of your own.
  variants:
    - "before_last) < tolerance": "before_last) == 0"
    - "before_last) < tolerance": "before_last) < 1e-6"

# The two questions

- id: huge-lambda-works-fine
  function: huge_lambda_effect
  hint: λ sets a trade between the loss and the penalty. Ask how much say the data still have when one side is huge.
  variants:
    - "HugeLambda::Underfits": "HugeLambda::WorksFine"

- id: huge-lambda-still-overfits
  function: huge_lambda_effect
  hint: Chasing noise takes large weights. Run your weight_norms with ever larger λ, and see whether any are left.
  variants:
    - "HugeLambda::Underfits": "HugeLambda::StillOverfits"

- id: huge-lambda-fails-to-converge
  function: huge_lambda_effect
  hint: >-
    Descent with a fixed α can indeed blow up, but the question is about the exact minimiser, which exists for every
    λ. Ask what curve it draws.
  variants:
    - "HugeLambda::Underfits": "HugeLambda::FailsToConverge"

- id: monitor-loss
  function: what_to_monitor
  hint: The loss can rise on a healthy run, as it does from a start at the unpenalized fit. Ask what each step is sure to lower.
  variants:
    - "Monitor::LossPlusPenalty": "Monitor::Loss"

- id: monitor-loss-minus-penalty
  function: what_to_monitor
  hint: That quantity rewards large weights, and no step is taken along its gradient. Ask what each step is sure to lower.
  variants:
    - "Monitor::LossPlusPenalty": "Monitor::LossMinusPenalty"

- id: monitor-penalty-alone
  function: what_to_monitor
  hint: From a start at zero the weights have to grow, so that plot rises on a healthy run. Ask what each step is sure to lower.
  variants:
    - "Monitor::LossPlusPenalty": "Monitor::PenaltyAlone"
