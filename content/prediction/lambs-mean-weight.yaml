title: The mean weight of lambs
difficulty: 2
skills: [y0, ci_mean, choose_interval]
rows: integer(7, 9)
values:
  x0: pick(7, 8, 14, 15)
  standard: round(5 + 1.8 * x0 + pick(-3.5, -3, 0, 0, 3, 3.5))
data:
  age: integer(5, 17)
  weight: round(5 + 1.8 * age + normal(0, 2), 1)
model: weight ~ age
require:
  - min(age) <= x0 <= max(age)
  - abs(x0 - x_mean) > 2
  - b0 > 1
  - abs(lower(ci_mean) - standard) > 0.2
  - abs(upper(ci_mean) - standard) > 0.2
labels:
  age: Age [weeks]
  weight: Weight [kg]
  standard: Breed standard [kg]
text: |
  A farm weighs {n} lambs from its large flock. At {x0} weeks, the breed's standard is a mean weight of {standard} kg.
table: []
given: [b0, b1, se_mean]
plot: {kind: fit, bands: [mean]}
decimals: {y0: 2, ci_mean: 2, standard: 0}
parts:
  y0:
    ask: Estimate the mean weight of the flock's lambs at {x0} weeks.
  ci_mean:
    ask: Compute the {level%} confidence interval for that mean.
  verdict:
    skill: choose_interval
    ask: What does the interval say about lambs of this age?
    hints: ["Is this interval about a mean or about single cases? Then see whether it holds the standard."]
    options:
      differs:
        text: Their mean weight differs significantly from the standard.
        right: standard < lower(ci_mean) or standard > upper(ci_mean)
        say: The difference is significant when the standard lies outside the interval.
      compatible:
        text: Their mean weight is compatible with the standard.
        right: lower(ci_mean) <= standard <= upper(ci_mean)
        say: The difference is significant when the standard lies outside the interval.
      most:
        text: About 95% of them have a weight between these two limits.
        say: This interval is for the mean. Single cases scatter more widely, and need the prediction interval.
      next:
        text: One whose weight is outside these limits is unusual.
        say: This interval is for the mean. Single cases scatter more widely, and need the prediction interval.
