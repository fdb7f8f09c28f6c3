title: The cold store's electricity
difficulty: 5
skills: [b1, b0, fitted, resid, read_line]
rows: integer(14, 22)
values:
  coldest: pick(-4, 18)
  i: integer(1, 14)
  its_warmth: warmth[i]
  its_energy: energy[i]
  low: min(warmth)
  high: max(warmth)
data:
  warmth: coldest + integer(0, 16)
  energy: round(210 + 7 * warmth + normal(0, 18))
model: energy ~ warmth
require: [low < 0 or low > 15, "abs(resid[i]) > 8", abs(its_warmth - x_mean) > 1.5, abs(its_warmth) > 1, x_mean > 2, r2 > 0.5]
decimals: {warmth: 0, its_warmth: 0, its_energy: 0, low: 0, high: 0, expected: 0, miss: 0}
labels:
  warmth: Temperature (°C)
  energy: Energy (kWh)
text: |
  A frozen-food store logs its energy use (y) on {n} days, with outdoor temperatures (x) from {low} to {high} °C. On day {i} it was {its_warmth} °C, and the store used {its_energy} kWh.
table: []
given: [x_mean, y_mean, sxx, sxy]
parts:
  b1:
  b0:
  intercept:
    ask: What does the intercept mean here?
    skill: read_line
    hints:
      - Is 0 °C among the temperatures that the data cover?
    options:
      inside:
        text: The predicted use at 0 °C, which lies within the data.
        right: low <= 0
        say: The intercept is ŷ at x = 0. The data support it only if they reach x = 0 or near it.
      outside:
        text: The predicted use at 0 °C, which lies far outside the data.
        right: low > 0
        say: The intercept is ŷ at x = 0. The data support it only if they reach x = 0 or near it.
      each:
        text: The exact use on any day when it is 0 °C outside.
        say: The line gives the average y for each x. Single cases scatter above and below it.
      slope:
        text: The predicted rise in use for each degree above 0 °C.
        say: That is the slope, b₁. The intercept is the line's height at x = 0.
  expected:
    ask: How many kWh does the line predict for day {i}?
    value: fitted[i]
  miss:
    ask: Compute the residual of day {i}.
    value: resid[i]
  reading:
    ask: What does this residual say about that day?
    skill: read_line
    hints:
      - Look at the sign of the residual.
    options:
      more:
        text: Use was higher than is usual at that temperature.
        right: miss > 0
        say: "A residual is y − ŷ: positive above the line, negative below it."
      less:
        text: Use was lower than is usual at that temperature.
        right: miss <= 0
        say: "A residual is y − ŷ: positive above the line, negative below it."
      meter:
        text: The meter was wrong, as the line gives the true use.
        say: The line gives the average y for each x. Single cases scatter above and below it.
