title: The consultant's perfect curve
difficulty: 4
skills: [test_rmse, overfit]
rows: 7
values:
  points: integer(6, 12)
  degree: points - pick(1, 1, 3, 4)
  few_first: pick(0, 1)
  many: integer(28, 40)
  n_a: where(few_first, 3, many)
  n_b: where(few_first, many, 3)
  share: pick(0.9, 0.92, 0.94)
data:
  year: row
  visitors: round(80 + 6 * year + normal(0, 3))
other_models:
  line: visitors ~ year | row <= 5
  exact: visitors ~ poly(year, 4) | row <= 5
require:
  - exact.test_rmse > 4 * line.test_rmse
  - exact.fitted > 0
  - line.test_rmse > 1.5
decimals:
  degree: 0
  n_a: 0
  n_b: 0
  line.fitted: 1
  exact.fitted: 0
  line.test_rmse: 1
  exact.test_rmse: 1
labels:
  year: Year
  visitors: Visits [1000s]
  line: Line
  exact: Degree 4
  line.fitted: Line
  exact.fitted: Degree 4
  degree: Next degree
  points: Years of other data
  n_a: Years at A
  n_b: Years at B
  share: R² at A and B
text: A consultant's polynomial hits a museum's first five years exactly, with R² = 1. Years 6 and 7 were held out.
table: [year, visitors, line.fitted, exact.fitted]
plot:
  kind: fit
  curves: [line, exact]
parts:
  line.test_rmse:
    ask: Compute the line's held-out RMSE.
  exact.test_rmse:
    ask: Compute the polynomial's held-out RMSE.
  another:
    ask: The consultant next fits degree {degree} to {points} years of other data. What can you say of R² without seeing them?
    skill: overfit
    hints:
      - Count the coefficients, with the intercept, and compare with the number of points.
    options:
      one:
        text: It will be 1, even if the data are pure noise.
        right: degree == points - 1
        say: A polynomial of degree n − 1 can hit any n points with different x. A lower degree usually cannot.
      depends:
        text: It may be below 1, depending on the data.
        right: degree < points - 1
        say: A polynomial of degree n − 1 can hit any n points with different x. A lower degree usually cannot.
      chance:
        text: It will be the chance that the forecast is right.
        say: R² is a share of the variation in the data. It is not a probability, nor a level of confidence.
  evidence:
    ask: Two other museums fit lines, and both get R² = {share}. A used {n_a} years and B used {n_b}. Which has the stronger evidence of a trend?
    skill: overfit
    hints:
      - How hard is it for a line to pass close to three points?
    options:
      a:
        text: Museum A has the stronger evidence.
        right: n_a > n_b
        say: Three points can easily lie near a line by chance. Some thirty points hardly ever do.
      b:
        text: Museum B has the stronger evidence.
        right: n_b > n_a
        say: Three points can easily lie near a line by chance. Some thirty points hardly ever do.
      same:
        text: Neither, since their R² is the same.
        say: Three points can easily lie near a line by chance. Some thirty points hardly ever do.
