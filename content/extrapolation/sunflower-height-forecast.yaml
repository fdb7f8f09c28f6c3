title: How tall is the sunflower?
difficulty: 1
skills: [y0, extrapolate]
rows: 8
values:
  start: integer(28, 34)
  x0: pick(18, 20, 22, 43, 47, 52, 56, 110, 130, 150)
  first: min(day)
  last: max(day)
data:
  day: start + 5 * (row - 1)
  height: round(-35 + 2.6 * day + normal(0, 3))
model: height ~ day
require:
  - r2 > 0.97
  - y0 > 5
decimals:
  r2: 3
  first: 0
  last: 0
  y0: 0
labels:
  day: Day
  height: Height [cm]
  first: First day
  last: Last day
text: A class measured a sunflower from day {first} to day {last} after sowing. Their line has R² = {r2}.
table: []
given: [b0, b1]
plot:
  kind: fit
  reach: [x0]
parts:
  y0:
    ask: What height does the line predict for day {x0}?
  kind:
    ask: What kind of prediction is that for day {x0}?
    skill: extrapolate
    hints:
      - Compare the day with the first and the last day that were measured.
    options:
      inside:
        text: "An interpolation: it has data on both sides."
        right: first <= x0 <= last
        say: Within the range of the observed x we interpolate. On either side of that range we extrapolate.
      before:
        text: "An extrapolation: it lies before all the data."
        right: x0 < first
        say: Within the range of the observed x we interpolate. On either side of that range we extrapolate.
      after:
        text: "An extrapolation: it lies after all the data."
        right: x0 > last
        say: Within the range of the observed x we interpolate. On either side of that range we extrapolate.
      safe:
        text: A safe one for any day, since R² is so high.
        say: R² describes the fit where there are data. It says nothing about what happens beyond them.
