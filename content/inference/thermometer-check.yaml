title: Does the thermometer keep pace?
difficulty: 4
skills: [t_b1, p_b1, ci_b1, read_inference]
rows: integer(7, 9)
values:
  null_b1: 1
  drift: pick(-0.04, 0.04)
  offset: pick(-1, 0, 1)
data:
  bath: 5 * (row - 1)
  reading: round(offset + (1 + drift) * bath + normal(0, 0.65), 1)
model: reading ~ bath
require:
  - 0.004 < p_b1 < 0.04 or 0.07 < p_b1 < 0.6
  - abs(abs(t_b1) - 1) > 0.1
labels:
  bath: Bath [°C]
  reading: Reading [°C]
text: |
  A laboratory tries a thermometer in {n} baths of known temperature. A perfect one has β₀ = 0 and β₁ = 1. In the printout, t and p are for tests against 0.
table: []
output: true
decimals: {b1: 4, t_b1: 2, p_b1: 3, ci_b0: 2}
parts:
  t_b1:
  p_b1:
  verdict:
    skill: read_inference
    ask: Test at the 5% level. What follows for the slope?
    hints: ["The interval contains exactly those slopes that the matching two-sided test does not reject."]
    options:
      differs:
        text: It differs significantly from 1, so its 95% interval excludes 1.
        right: p_b1 < 0.05
        say: Compare the p-value for β₁ = 1 with 0.05. The one in the printout is for β₁ = 0.
      open:
        text: It does not differ significantly from 1, so its 95% interval contains 1.
        right: p_b1 >= 0.05
        say: Compare the p-value for β₁ = 1 with 0.05. The one in the printout is for β₁ = 0.
      exact:
        text: It does not differ significantly from 1, so the true slope equals 1.
        say: Not rejecting H₀ does not prove it. Slopes near 1 would not be rejected either.
      reversed:
        text: It differs significantly from 1, so its 95% interval contains 1.
        say: The test rejects a value exactly when it lies outside the interval.
  ci_b0:
    ask: Compute the {level%} confidence interval for β₀, the mean reading at 0 °C.
