# lambda_max

- id: lambda-max-lost-2
  function: lambda_max
  hint: Your value is half of what it should be. The loss has no ½, so its slope at w = 0 has a factor of 2.
  carries: &bracket [constrained.l1]
  variants:
    - &most "2 * pull.cwiseAbs().maxCoeff()": "pull.cwiseAbs().maxCoeff()"

- id: lambda-max-2-misplaced
  function: lambda_max
  hint: You divide by 2 where you should multiply. A weight stays at zero while λ/2 is at least its column's |xᵀy|.
  carries: *bracket
  variants:
    - *most : "pull.cwiseAbs().maxCoeff() / 2"

- id: no-absolute-value
  function: lambda_max
  hint: >-
    You take the largest entry of Xᵀy with its sign. A column that is strongly opposed to y enters just as early, with
    a negative weight, so compare absolute values.
  carries: *bracket
  variants:
    - *most : "2 * pull.maxCoeff()"
    - *most : "2 * std::abs(pull.maxCoeff())"
    - *most : "2 * std::max(pull.maxCoeff(), 0.0)"

- id: loss-averaged
  function: lambda_max
  hint: You divide by the number of rows, as libraries do that average the loss. Here the loss is a plain sum.
  carries: *bracket
  variants:
    - *most : "pull.cwiseAbs().maxCoeff() / X.rows()"
    - *most : "2 * pull.cwiseAbs().maxCoeff() / X.rows()"

- id: lambda-max-wrong-norm
  function: lambda_max
  hint: You combine the pulls of all the columns. Each weight faces λ alone, so only the strongest column counts.
  variants:
    - *most : "2 * pull.norm()"
    - *most : "2 * pull.cwiseAbs().sum()"

- id: lambda-max-over-norms
  function: lambda_max
  hint: You divide by the columns' norms. They set how far a weight moves once it enters, but not whether it enters.
  carries: *bracket
  variants:
    - &pull "const Vector pull = X.transpose() * y;": >-
        Vector pull = X.transpose() * y; for (int j = 0; j < pull.size(); ++j) pull(j) /= X.col(j).squaredNorm();
    - *pull : "Vector pull = X.transpose() * y; for (int j = 0; j < pull.size(); ++j) pull(j) /= X.col(j).norm();"

- id: intercept-free
  function: lambda_max
  hint: You treat the problem as if it had an intercept. It has none, so column 0 counts, and y is not centred.
  carries: *bracket
  variants:
    - *pull : "Vector pull = X.transpose() * y; pull(0) = 0;"
    - *pull : "const Vector centred = y.array() - y.mean(); const Vector pull = X.transpose() * centred;"

- {id: float, function: lambda_max, sign: true, variants: [{*most : "float(2 * pull.cwiseAbs().maxCoeff())"}]}

# lasso_path

- id: path-reordered
  function: lasso_path
  hint: >-
    Your columns are right, but in another order. Column k belongs to lambdas[k]: if you sort the lambdas, put the
    results back where they came from.
  variants:
    - &loop "Matrix path(X.cols(), lambdas.size());": &sorted >-
        Matrix path(X.cols(), lambdas.size());
        std::vector<double> sorted(lambdas.data(), lambdas.data() + lambdas.size());
        std::sort(sorted.begin(), sorted.end());
      &kth "lambdas(k)": "sorted[k]"
    - *loop : *sorted
      *kth : "sorted[sorted.size() - 1 - k]"
    - *kth : "lambdas(lambdas.size() - 1 - k)"

- id: path-transposed
  function: lasso_path
  hint: Your path has one row for each λ. It should have one column for each λ, and one row for each weight.
  variants:
    - &path "return path;": "return path.transpose();"

- id: path-one-lambda
  function: lasso_path
  hint: Every column of your path is the fit at the first λ. Column k is the fit at lambdas[k].
  variants:
    - *kth : "lambdas(0)"

- id: zeroed-weight-never-revisited
  function: lasso_path
  hint: >-
    A weight that is zero at one λ stays zero for the rest of your path. The lambdas come in any order, and weights
    return when λ falls, so every fit has to consider every weight.
  variants:
    - &column "path.col(k) = lasso(X, y, lambdas(k)).theta;": >-
        { Matrix Z = X;
          for (int j = 0; k > 0 && j < X.cols(); ++j) if (path(j, k - 1) == 0) Z.col(j) *= 1e-9;
          path.col(k) = lasso(Z, y, lambdas(k)).theta; }
    - *column : >-
        path.col(k) = lasso(X, y, k > 0 && path.col(k - 1).squaredNorm() == 0 ? 1e9 : lambdas(k)).theta;

- {id: uninitialised, function: lasso_path, sign: true, variants: [{"k = 0; k < lambdas": "k = 1; k < lambdas"}]}

- id: index-out-of-range
  function: lasso_path
  sign: true
  variants:
    - "k < lambdas.size()": "k <= lambdas.size()"

# elastic_net

- id: net-swapped
  function: elastic_net
  hint: The two prices are swapped. l1 multiplies the absolute values, and l2 the squares.
  variants:
    - &net "{l1, 1, l2}": "{l2, 1, l1}"

- id: net-l2-left-out
  function: elastic_net
  hint: Your result is the plain lasso's, as l2 has no effect. The squared penalty adds to each weight's curvature.
  variants:
    - *net : "{l1, 1, 0}"

- id: net-l2-halved
  function: elastic_net
  hint: Your weights are right for half the l2. The squared penalty has no ½, so its slope has a 2, like the loss's.
  variants:
    - *net : "{l1, 1, l2 / 2}"

- id: net-l2-doubled
  function: elastic_net
  hint: >-
    Your weights are right for twice the l2. The loss and the squared penalty both bring a 2 into the slope: keep it in
    both, or cancel it in both.
  variants:
    - *net : "{l1, 1, 2 * l2}"

- id: penalty-doubled
  function: elastic_net
  hint: Your weights are right for twice the l1 and twice the l2, as if the loss had a ½ in front. It has none.
  variants:
    - *net : "{2 * l1, 1, 2 * l2}"

- id: net-l2-wrong-sign
  function: elastic_net
  hint: You subtract the squared penalty, which rewards large weights. It is added, and adds to each weight's curvature.
  # With short columns, the objective then has no minimum.
  undefined_on: [some weights are zero, a small l1 and a large l2, a weight leaves and returns]
  variants:
    - *net : "{l1, 1, -l2}"
      "kMaxSteps = 100000": "kMaxSteps = 300"

- id: lambda-on-every-entry
  function: elastic_net
  hint: You add l2 to every entry of XᵀX. Each weight pays for its own square, so l2 belongs on the diagonal alone.
  variants:
    - &solve "return coordinate_descent(X, y, Vector::Zero(X.cols()), {l1, 1, l2});": >-
        Matrix A = Matrix::Constant(X.rows() + 1, X.cols(), std::sqrt(l2)); A.topRows(X.rows()) = X;
        Vector b = Vector::Zero(A.rows()); b.head(y.size()) = y; return lasso(A, b, l1).theta;

- id: intercept-free
  function: elastic_net
  hint: Weight 0 escapes the squared penalty, as an intercept would. There is no intercept here, and every weight pays.
  variants:
    - *solve : >-
        Matrix A = Matrix::Zero(X.rows() + X.cols(), X.cols()); A.topRows(X.rows()) = X;
        for (int j = 1; j < X.cols(); ++j) A(X.rows() + j, j) = std::sqrt(l2);
        Vector b = Vector::Zero(A.rows()); b.head(y.size()) = y; return lasso(A, b, l1).theta;

- id: stop-signed-difference
  function: elastic_net
  hint: &signed >-
    You stop too soon when all the weights move the same way, as happens if the stop rule looks at signed moves. It is
    the size of each move that counts, up or down.
  variants:
    - *solve : >-
        Vector w = Vector::Zero(X.cols()), old;
        do old = w, w = sweep(X, y, old, {l1, 1, l2}); while ((w - old).maxCoeff() > kSettled);
        return w;

- id: net-l2-squared
  function: elastic_net
  hint: >-
    Your weights are right for l2 squared. Rows that are added to X get squared in the loss, so they hold the root of
    the price.
  variants:
    - *net : "{l1, 1, l2 * l2}"

- id: net-rescaled
  function: elastic_net
  hint: >-
    Your weights are 1 + l2 times too large. Some books rescale the elastic net like that, but what is asked for here
    is the minimiser itself.
  variants:
    - "{l1, 1, l2})": "{l1, 1, l2}) * (1 + l2)"

- id: net-shrinks-afterwards
  function: elastic_net
  hint: >-
    You solve the lasso and then divide by 1 + l2. That is right only for orthonormal columns. Otherwise the squared
    penalty has to take part in every step.
  variants:
    - "{l1, 1, l2})": "{l1, 1, 0}) / (1 + l2)"

# logistic_lasso

- id: logistic-squared-loss
  function: logistic_lasso
  hint: You fit the labels by squared error. The loss is the cross-entropy, so predictions go through the sigmoid.
  variants:
    - &gram "const Matrix gram =": "return lasso(X, y, lambda).theta; const Matrix gram ="
    - *gram : "return lasso(X, y, 2 * lambda).theta; const Matrix gram ="

- id: logistic-labels
  function: logistic_lasso
  hint: Your gradient is the one for labels of −1 and 1, so the rows labelled 0 have no say. Here y is 0 or 1.
  variants:
    - "const Vector gradient = X.transpose() * (h - y);": >-
        for (int i = 0; i < y.size(); ++i) h(i) *= y(i); const Vector gradient = X.transpose() * (h - y);

- id: no-absolute-value
  function: logistic_lasso
  hint: >-
    None of your weights is ever negative. The threshold applies to a weight's absolute value: one that is far enough
    below zero survives too, and keeps its sign.
  variants:
    - &threshold "soft_threshold(weight, alpha * lambda)": "std::max(weight - alpha * lambda, 0.0)"

# Where such a run ends depends on its step, so these are the two usual ones.
- id: stop-signed-difference
  function: logistic_lasso
  hint: *signed
  variants:
    - &alpha "gram.cwiseAbs().rowwise().sum().maxCoeff();": "X.squaredNorm(); bool done = false;"
      &scores "Vector h = X * w;": "if (done) return w; Vector h = X * w;"
      &last "alpha * lambda);": "alpha * lambda); done = (next - w).maxCoeff() <= kSettled;"
    - *alpha : "Eigen::SelfAdjointEigenSolver<Matrix>(gram).eigenvalues().maxCoeff(); bool done = false;"
      *scores : "if (done) return w; Vector h = X * w;"
      *last : "alpha * lambda); done = (next - w).maxCoeff() <= kSettled;"

- id: no-exact-zeros
  function: logistic_lasso
  sign: true
  variants:
    - *threshold : "soft_threshold(weight, alpha * lambda) + 1e-9"
