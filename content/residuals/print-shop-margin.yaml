title: One margin for every job?
difficulty: 3
skills: [resid, read_pattern, judge_model]
rows: 64
values:
  spread: integer(1, 3)
  i: argmax(abs(resid))
  took: minutes[i]
  predicted: fitted[i]
  margin: 2 * s
data:
  copies: 200 + 25 * row
  shape: where(spread == 1, uniform(-1, 1) + uniform(-1, 1), (-1)^row * (0.04 + where(spread == 2, row / n, 1 - row / n)^1.4) * uniform(0.1, 2.2))
  minutes: round(30 + 0.04 * copies + 4 * detrend(shape, copies), 1)
model: minutes ~ copies
require:
  - where(spread == 1, 0.75 < funnel(resid, copies) < 1.33, abs(log(funnel(resid, copies))) > log(3.5))
  - curvature(resid, copies) < 0.06
  - separation(resid) < 0.8
decimals:
  predicted: 1
  margin: 0
  r2: 2
  e_i: 1
labels:
  copies: Copies
  minutes: Time [min]
  margin: Margin [min]
text: A print shop predicts job times with a line (R² = {r2}), and quotes the same margin of ±{margin} minutes for every job.
table: []
plot: residuals
parts:
  e_i:
    value: resid[i]
    ask: One job took {took} minutes, where the line predicts {predicted}. Compute its residual.
  seen:
    ask: How does the spread of the residuals change with the size of the job?
    skill: read_pattern
    hints:
      - Compare the height of the cloud at the left and at the right.
    options:
      even:
        text: It stays about the same.
        right: spread == 1
        say: The spread is the height of the cloud, above and below zero together.
      grows:
        text: It grows with the size.
        right: spread == 2
        say: The spread is the height of the cloud, above and below zero together.
      shrinks:
        text: It shrinks with the size.
        right: spread == 3
        say: The spread is the height of the cloud, above and below zero together.
  trust:
    ask: Does the same margin suit every job?
    skill: judge_model
    hints:
      - Compare the height of the cloud at the left and at the right.
    options:
      fine:
        text: "Yes: the errors are of similar size throughout."
        right: spread == 1
        say: One margin needs an even spread. In a funnel it is too narrow at the wide end.
      large:
        text: "No: it is too narrow for the largest jobs."
        right: spread == 2
        say: One margin needs an even spread. In a funnel it is too narrow at the wide end.
      small:
        text: "No: it is too narrow for the smallest jobs."
        right: spread == 3
        say: One margin needs an even spread. In a funnel it is too narrow at the wide end.
      r2:
        text: "Yes: so high an R² shows that the model is right."
        say: R² measures how small the residuals are, not whether they have a pattern. A wrong model can have a high R².
