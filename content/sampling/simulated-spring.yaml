title: Error or residual?
difficulty: 2
skills: [read_model, read_se]
rows: 5
values:
  beta0: integer(10, 15)
  beta1: pick(2, 3, 4)
  i: pick(1, 2, 4, 5)
data:
  x: 2 * row
  y: round(beta0 + beta1 * x + normal(0, 1.5), 1)
model: y ~ x
require:
  - abs(b1 - beta1) > 0.08
  - abs(resid[i]) > 0.2
  - abs(y[i] - beta0 - beta1 * x[i]) > 0.2
  - abs(fitted[i] - beta0 - beta1 * x[i]) > 0.3
labels:
  beta0: β₀
  beta1: β₁
  error: ε
  i: Row number
text: |
  A class simulates a spring's length y (cm) under a load x (kg), so the true model is known: Y = {beta0} + {beta1}x + ε. One run gives these data and estimates.
given: [b0, b1]
decimals: {error: 1, residual: 2}
parts:
  error:
    skill: read_model
    ask: Compute the error ε of row {i}.
    value: y[i] - (beta0 + beta1 * x[i])
    hints:
      - The error is measured from the true line, and the residual from the fitted line.
      - ε = y − (β₀ + β₁x), with β₀ = {beta0} and β₁ = {beta1}.
    mistakes:
      residual_for_error:
        gives: resid[i]
        say: That looks like the residual. The error is measured from the true line.
      error_reversed:
        gives: beta0 + beta1 * x[i] - y[i]
        say: The sign looks reversed. Subtract the line's value from the observed y.
  residual:
    skill: read_model
    value: resid[i]
    mistakes:
      error_for_residual:
        gives: y[i] - (beta0 + beta1 * x[i])
        say: That looks like the error. The residual is measured from the fitted line.
  again:
    skill: read_se
    ask: The class runs the simulation many more times. What will the new slopes b₁ do?
    hints: ["Estimates gather around the parameter. Is this run's b₁ above or below β₁?"]
    options:
      higher:
        text: They will vary, and on average be above this run's b₁.
        right: b1 < beta1
        say: The estimates average out at β₁. Compare it with this run's b₁.
      lower:
        text: They will vary, and on average be below this run's b₁.
        right: b1 > beta1
        say: The estimates average out at β₁. Compare it with this run's b₁.
      around:
        text: They will vary, and on average equal this run's b₁.
        say: The estimates average out at the parameter β₁, not at one earlier estimate.
      fixed:
        text: They will not vary, since the model stays the same.
        say: The parameter is fixed, but each sample has new errors, and so a new estimate.
