title: One move, or the average move?
difficulty: 3
skills: [choose_interval, ci_mean, pi_y0]
rows: integer(7, 10)
values:
  x0: pick(15, 20, 40, 45)
  request: pick(1, 2)
data:
  volume: integer(8, 52)
  hours: round(2 + 0.2 * volume + normal(0, 0.8), 1)
model: hours ~ volume
require:
  - min(volume) <= x0 <= max(volume)
  - abs(x0 - x_mean) > 7
  - s > 0.4
  - lower(pi_y0) > 1
labels:
  volume: Load [m³]
  hours: Time [h]
text: |
  A removal firm has timed {n} moves. Two requests concern loads of {x0} m³.
  • Request 1: how long will my move on Friday take?
  • Request 2: how long do such moves take on average?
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
        say: The slope is the extra time per cubic metre, not the time of a move.
  ci_mean:
    ask: Compute the {level%} interval for the request about the average move.
  pi_y0:
    ask: Compute the {level%} interval for the request about Friday's move.
