title: One floor, or the average floor?
difficulty: 3
skills: [choose_interval, ci_mean, pi_y0]
rows: integer(7, 10)
values:
  x0: pick(15, 20, 40, 45)
  request: pick(1, 2)
data:
  area: integer(8, 52)
  hours: round(2 + 0.2 * area + normal(0, 0.8), 1)
model: hours ~ area
require:
  - min(area) <= x0 <= max(area)
  - abs(x0 - x_mean) > 7
  - s > 0.4
  - lower(pi_y0) > 1
labels:
  area: Area [m²]
  hours: Time [h]
  request: Request number
text: |
  A firm has timed the laying of {n} floors. Two requests concern {x0} m².
  • Request 1: how long will my floor take on Friday?
  • Request 2: how long do such floors take on average?
table: []
given: [y0, se_mean, se_pred]
decimals: {ci_mean: 2, pi_y0: 2}
parts:
  which:
    skill: choose_interval
    ask: You are to answer request {request}. Which interval do you need?
    hints: ["Is the request about one case, or about the mean of all such cases?"]
    options:
      prediction:
        text: The prediction interval for a new case.
        right: request == 1
        say: One case needs the prediction interval. A mean needs the confidence interval for the mean.
      mean:
        text: The confidence interval for the mean.
        right: request == 2
        say: One case needs the prediction interval. A mean needs the confidence interval for the mean.
      slope:
        text: The confidence interval for the slope.
        say: The slope is the extra time per square metre, not the time for a whole floor.
  ci_mean:
    ask: Compute the {level%} interval for the request about the average time.
  pi_y0:
    ask: Compute the {level%} interval for the request about Friday's floor.
