title: Pay and experience
difficulty: 5
skills: [b1, b0, fitted, resid, read_line]
rows: integer(14, 22)
values:
  fewest: pick(0, 0, 0, 16, 18)
  i: integer(1, 14)
  its_years: years[i]
  its_pay: pay[i]
  low: min(years)
  high: max(years)
data:
  years: fewest + integer(0, 16)
  pay: round(32 + 1.1 * years + normal(0, 3), 1)
model: pay ~ years
require: [low == 0 or low > 15, "abs(resid[i]) > 1.5", abs(its_years - x_mean) > 1.5, its_years > 1, x_mean > 2, r2 > 0.5]
decimals: {years: 0, its_years: 0, its_pay: 1, low: 0, high: 0, b0: 1, expected: 1, miss: 1}
labels:
  years: Experience [years]
  pay: Pay [thousands]
  low: Least experience
  high: Most experience
  i: Row number
text: |
  A firm relates the yearly pay (y) of {n} employees to their experience (x), which runs from {low} to {high} years. Employee {i}, with {its_years} years of experience, is paid {its_pay} thousand.
table: []
given: [x_mean, y_mean, sxx, sxy]
parts:
  b1:
  b0:
  intercept:
    ask: What does the intercept mean here?
    skill: read_line
    hints:
      - Does anyone in the data have 0 years of experience?
    options:
      inside:
        text: The predicted pay at 0 years, which the data cover.
        right: low <= 0
        say: The intercept is ŷ at x = 0. The data support it only if they reach x = 0 or near it.
      outside:
        text: The predicted pay at 0 years, far outside the data.
        right: low > 0
        say: The intercept is ŷ at x = 0. The data support it only if they reach x = 0 or near it.
      each:
        text: The exact pay of every employee with no experience.
        say: The line gives the average y for each x. Single cases scatter above and below it.
      slope:
        text: The predicted rise in pay for each year of experience.
        say: That is the slope, b₁. The intercept is the line's height at x = 0.
  expected:
    ask: What pay, in thousands, does the line predict for employee {i}?
    value: fitted[i]
  miss:
    ask: Compute the residual of employee {i}.
    value: resid[i]
  reading:
    ask: What does this residual say about that employee's pay?
    skill: read_line
    hints:
      - Look at the sign of the residual.
    options:
      more:
        text: It is higher than is usual for that much experience.
        right: miss > 0
        say: "A residual is y − ŷ: positive above the line, negative below it."
      less:
        text: It is lower than is usual for that much experience.
        right: miss <= 0
        say: "A residual is y − ŷ: positive above the line, negative below it."
      payroll:
        text: "It was recorded wrongly: the line gives the true pay."
        say: The line gives the average y for each x. Single cases scatter above and below it.
