# bias_variance

- id: sample-variance
  function: bias_variance
  hint: You divide by one less than the number of models. This is the population variance, which divides by all of them.
  variants:
    - ".square().sum() / models;": ".square().sum() / (models - 1);"

- id: variance-about-truth
  function: bias_variance
  hint: >-
    Your variance is measured from the truth, so it holds the bias too. It is the spread of the models about their
    own mean.
  variants:
    - "(at_point.array() - mean)": "(at_point.array() - truth(j))"

- id: variance-about-overall-mean
  function: bias_variance
  hint: Your variance is measured from the mean of the whole matrix. Each point has its own mean, that of its column.
  variants:
    - "(at_point.array() - mean)": "(at_point.array() - predictions.mean())"

- id: deviation-for-variance
  function: bias_variance
  hint: This is a standard deviation. The variance is the mean square itself, with no root.
  variants:
    - "variance / points}": "std::sqrt(variance / points)}"
    - "(at_point.array() - mean).square().sum() / models;": "std::sqrt((at_point.array() - mean).square().sum() / models);"

- id: bias-unsquared
  function: bias_variance
  hint: Your bias is not squared. Square each point's gap between the mean prediction and the truth, then average.
  variants:
    - "std::pow(mean - truth(j), 2)": "std::abs(mean - truth(j))"
    - "std::pow(mean - truth(j), 2)": "mean - truth(j)"
    - "{bias_squared / points,": "{std::sqrt(bias_squared / points),"

- id: bias-averaged-first
  function: bias_variance
  hint: You average the gaps over the points and then square, so gaps of opposite sign cancel. Square each one first.
  variants:
    - "std::pow(mean - truth(j), 2)": "mean - truth(j)"
      "{bias_squared / points,": "{std::pow(bias_squared / points, 2),"

- id: bias-of-each-model
  function: bias_variance
  hint: >-
    Your bias is the models' mean squared error, which holds the variance too. Average the models first, and compare
    that average with the truth.
  variants:
    - "{bias_squared / points,": "{(bias_squared + variance) / points,"

- id: summed-not-averaged
  function: bias_variance
  hint: A sum is not divided by its number of terms. The result is a mean over the points, and over the models too.
  variants:
    - "{bias_squared / points, variance / points}": "{bias_squared, variance}"
    - ".square().sum() / models;": ".square().sum();"

- id: integer-division
  function: bias_variance
  hint: The result is 0 whatever the input. The usual cause is integer division, as 1/n is 0 when n is an integer.
  variants:
    - "{bias_squared / points, variance / points}": "{0, 0}"

- id: rows-for-columns
  function: bias_variance
  hint: You divide by the wrong dimension. The rows are the models, and the columns are the points.
  variants:
    - "{bias_squared / points, variance / points}": "{bias_squared / models, variance / models}"
    - ".square().sum() / models;": ".square().sum() / points;"

- id: fields-swapped
  function: bias_variance
  hint: The two results have changed places. The squared bias comes first.
  variants:
    - "{bias_squared / points, variance / points}": "{variance / points, bias_squared / points}"

- id: no-return
  function: bias_variance
  sign: true
  variants:
    - "return {bias_squared / points, variance / points};": ""

# standardize

- id: scaled-by-own-statistics
  function: standardize
  hint: >-
    You scale the other data by their own statistics. A model learns its weights on the training data's scale, so
    both the mean and the deviation must come from train.
  undefined_on: [a single row, a column that is constant only in train]
  variants:
    - {"mean_of(train.col(j))": "mean_of(other.col(j))", "deviation_of(train.col(j))": "deviation_of(other.col(j))"}
    - "mean_of(train.col(j))": "mean_of(other.col(j))"
    - "deviation_of(train.col(j))": "deviation_of(other.col(j))"
    - "deviation_of(train.col(j))": >-
        std::hypot(deviation_of(other.col(j)), mean_of(other.col(j)) - mean)

- id: scaled-by-pooled-statistics
  function: standardize
  hint: Your mean and deviation are those of both tables together. The other data must not shape the scale at all.
  undefined_on: [a column that is constant only in train]
  variants:
    - "const double mean = mean_of(train.col(j));": >-
        Vector all(train.rows() + other.rows()); all << train.col(j), other.col(j); const double mean = mean_of(all);
      "deviation_of(train.col(j))": "deviation_of(all)"

- id: sample-deviation
  function: standardize
  hint: Your deviation divides by m − 1. This is the population deviation, which divides by m.
  variants:
    - ".square().sum() / m);": ".square().sum() / (m - 1));"

- id: variance-for-deviation
  function: standardize
  hint: You divide by the variance. The deviation is its square root.
  variants:
    - "- mean) / deviation;": "- mean) / (deviation * deviation);"

- id: deviation-no-mean
  function: standardize
  hint: Your deviation is the root of a sum of squares. It is the root of their mean, over the rows of train.
  variants:
    - ".square().sum() / m);": ".square().sum());"

- id: not-centred
  function: standardize
  hint: The columns are scaled but not centred. The mean is taken off first, and the difference is divided.
  variants:
    - "(other.col(j).array() - mean) / deviation": "other.col(j).array() / deviation"
    - "(other.col(j).array() - mean) / deviation": "other.col(j).array() - mean / deviation"

- id: not-scaled
  function: standardize
  hint: The columns are centred but not divided by their deviations.
  variants:
    - "- mean) / deviation;": "- mean);"

- id: constant-column-changed
  function: standardize
  hint: >-
    A column that is constant in train is changed. Its deviation is 0, so it cannot be scaled, and centring would
    wipe out an intercept. Return it as it stands.
  variants:
    - "if (deviation > 0) scaled": "scaled"
    - {"if (deviation > 0) scaled": "scaled", "- mean) / deviation;": "- mean) / (deviation > 0 ? deviation : 1);"}
    - "if (deviation > 0) scaled": "if (deviation == 0) scaled.col(j).setZero(); else scaled"
    - "if (deviation > 0) scaled": "if (deviation == 0) scaled.col(j).setConstant(mean); else scaled"
    - "if (deviation > 0) scaled": "if (deviation == 0) scaled.col(j).setOnes(); else scaled"
    - "if (deviation > 0) scaled": "if (deviation_of(other.col(j)) > 0 || other.rows() == 1) scaled"

- id: column-0-skipped
  function: standardize
  hint: You always leave column 0 alone. It need not be an intercept; a column is spared only if it is constant in train.
  undefined_on: [a column that is constant only in train]
  variants:
    - "int j = 0; j < train.cols()": "int j = 1; j < train.cols()"
