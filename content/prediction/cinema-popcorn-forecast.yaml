title: Popcorn at the cinema
difficulty: 1
skills: [y0, read_bands]
rows: integer(10, 14)
values:
  x0: 10 * pick(12, 14, 16, 18, 32, 34, 36, 38)
  x_other: 10 * pick(11, 13, 15, 17, 19, 31, 33, 35, 37, 39)
data:
  audience: integer(90, 410)
  tubs: round(20 + 0.3 * audience + normal(0, 9))
model: tubs ~ audience
require:
  - b0 > 5
  - min(audience) < min(x0, x_other)
  - max(audience) > max(x0, x_other)
  - abs(abs(x0 - x_mean) - abs(x_other - x_mean)) > 15
labels:
  audience: Audience
  tubs: Tubs of popcorn
  x_other: Other audience
text: |
  A cinema has counted its audience and the tubs of popcorn sold at {n} screenings.
table: []
given: [b0, b1, x_mean]
plot: fit
decimals: {y0: 1}
parts:
  y0:
    ask: Predict the tubs sold at a screening with an audience of {x0}.
  precision:
    skill: read_bands
    ask: How would the prediction interval for an audience of {x_other} compare with the one for {x0}?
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
