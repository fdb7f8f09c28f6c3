title: A sunflower, week by week
difficulty: 3
skills: [b1, b0, read_line]
rows: 5
values:
  growth: uniform(8, 14)
  promise: round(growth + pick(-2, 2))
  start: integer(8, 20)
  gaps: pick(0, 1)
data:
  week: row + gaps * ((row > 1) + (row == 5))
  height: round(start + growth * week + normal(0, 2.5))
model: height ~ week
require: [abs(b1 - promise) > 0.5, b0 > 3, "height == sort(height)", r2 < 0.999]
decimals: {week: 0, x_mean: 0, y_mean: 1, sxx: 0, sxy: 0, b1: 2, b0: 1, promise: 0}
labels:
  week: Week
  height: Height (cm)
text: |
  A class plants out a sunflower and measures its height (y) in five different weeks (x). The seed packet promises {promise} cm of growth a week.
given: [x_mean, y_mean]
parts:
  sxx:
  sxy:
  b1:
  b0:
  verdict:
    ask: What does the line say about the plant's growth?
    skill: read_line
    hints:
      - Which coefficient is measured in cm a week?
    options:
      faster:
        text: On average it grew faster than promised.
        right: b1 > promise
        say: Growth per week is the slope. Compare b₁ with {promise}.
      slower:
        text: On average it grew slower than promised.
        right: b1 <= promise
        say: Growth per week is the slope. Compare b₁ with {promise}.
      intercept:
        text: On average it grew by b₀ cm a week.
        say: b₀ is the line's height in week 0. Growth per week is the slope, b₁.
      exactly:
        text: It grew by exactly b₁ cm every week.
        say: The line gives the average y for each x. Single cases scatter above and below it.
