title: Coffee on the ferry
difficulty: 1
skills: [y0, read_bands]
rows: integer(10, 14)
values:
  x0: 10 * pick(12, 14, 16, 18, 32, 34, 36, 38)
  x_other: 10 * pick(11, 13, 15, 17, 19, 31, 33, 35, 37, 39)
data:
  passengers: integer(90, 410)
  cups: round(20 + 0.3 * passengers + normal(0, 9))
model: cups ~ passengers
require:
  - b0 > 5
  - min(passengers) < min(x0, x_other)
  - max(passengers) > max(x0, x_other)
  - abs(abs(x0 - x_mean) - abs(x_other - x_mean)) > 15
labels:
  passengers: Passengers
  cups: Cups of coffee
text: |
  A ferry's café has counted passengers and cups of coffee on {n} crossings.
table: []
given: [b0, b1, x_mean]
plot: fit
decimals: {y0: 1}
parts:
  y0:
    ask: Predict the cups sold on a crossing with {x0} passengers.
  precision:
    skill: read_bands
    ask: How would the prediction interval at {x_other} passengers compare with the one at {x0}?
    hints: ["Work out how far each of the two values lies from x̄."]
    options:
      wider:
        text: It would be wider.
        right: abs(x_other - x_mean) > abs(x0 - x_mean)
        say: The further from x̄, on either side, the wider the interval.
      narrower:
        text: It would be narrower.
        right: abs(x_other - x_mean) < abs(x0 - x_mean)
        say: The further from x̄, on either side, the wider the interval.
      same:
        text: It would be just as wide.
        say: An error in the slope matters more the further you go from x̄, so the width changes.
