title: Will the concrete hold?
difficulty: 5
skills: [y0, ci_mean, pi_y0, choose_interval]
rows: integer(8, 10)
values:
  x0: pick(290, 300, 380, 390)
  required: round(0.1 * x0 + pick(-7, -3.5, -3, 0))
data:
  cement: 10 * integer(26, 42)
  strength: round(0.1 * cement + normal(0, 1.8), 1)
model: strength ~ cement
require:
  - min(cement) <= x0 <= max(cement)
  - abs(x0 - x_mean) > 30
  - abs(b0) > 1
  - s > 1.1
  - abs(lower(ci_mean) - required) > 0.25
  - abs(lower(pi_y0) - required) > 0.25
labels:
  cement: Cement [kg/m³]
  strength: Strength [MPa]
  required: Strength needed [MPa]
text: |
  A plant tests {n} batches of concrete. A builder orders a mix with {x0} kg/m³ of cement, and needs a strength above {required} MPa.
table: []
given: [b0, b1, sse, x_mean, sxx]
plot: fit
decimals: {y0: 2, s: 3, ci_mean: 2, pi_y0: 2, required: 0}
parts:
  y0:
    ask: Predict the strength of this mix.
  s:
    skill: ci_mean
  ci_mean:
    ask: Compute the {level%} confidence interval for the mean strength of this mix.
  pi_y0:
    ask: Compute the {level%} prediction interval for the builder's one batch.
  verdict:
    skill: choose_interval
    ask: Going by these intervals, what can the plant claim is stronger than {required} MPa?
    hints: ["Compare the lower limit of each interval with the strength that is needed."]
    options:
      both:
        text: The mix's mean, and the builder's batch as well.
        right: lower(ci_mean) > required and lower(pi_y0) > required
        say: The interval for the mean speaks only for the mean. One batch needs the prediction interval.
      mean_only:
        text: The mix's mean, but not the builder's batch.
        right: lower(ci_mean) > required and lower(pi_y0) <= required
        say: A claim is supported when its own interval lies wholly above the threshold.
      neither:
        text: Neither the mix's mean nor the builder's batch.
        right: lower(ci_mean) <= required
        say: A claim is supported when its own interval lies wholly above the threshold.
      batch_only:
        text: The builder's batch, but not the mix's mean.
        say: The prediction interval contains the interval for the mean, so it is the harder one to satisfy.
