title: Let the last months decide
difficulty: 3
skills: [test_rmse, overfit]
rows: 8
values:
  bend: pick(0, 3)
data:
  month: row
  subscribers: round(200 + 22 * month + bend * month^2 + normal(0, 10))
model: subscribers ~ month | row <= 5
other_models:
  curve: subscribers ~ poly(month, 2) | row <= 5
require:
  - abs(log(test_rmse / curve.test_rmse)) > 0.4
  - curve.r2 - r2 > 0.002
decimals:
  resid: 1
  r2: 3
  curve.r2: 3
  curve.test_rmse: 1
  test_rmse: 1
labels:
  month: Month
  subscribers: Subscribers
  model: Line
  curve: Parabola
text: A vegetable box service fits a line (R² = {r2}) and a parabola (R² = {curve.r2}) to its subscribers in months 1 to 5, and holds out the next three.
table: [month, subscribers, resid]
plot:
  kind: fit
  curves: [model, curve]
parts:
  test_rmse:
    ask: The table shows the line's errors, e. Compute its held-out RMSE.
  choice:
    ask: The parabola's held-out RMSE is {curve.test_rmse}. Which should forecast next month?
    skill: overfit
    hints:
      - A forecast is about data that the model has not seen.
    options:
      line:
        text: "The line: it did better on the held-out months."
        right: test_rmse < curve.test_rmse
        say: Choose the model with the smaller error on the data that it has not seen.
      curve:
        text: |
          The parabola: it did better on the held-out months.
        right: test_rmse > curve.test_rmse
        say: Choose the model with the smaller error on the data that it has not seen.
      r2:
        text: |
          The parabola: it has the higher R² on the first months.
        say: An extra term never lowers R², even if it only follows noise. So the highest R² need not forecast best.
      simple:
        text: |
          The line: a simpler model always forecasts better.
        say: A model can also be too simple. If the trend really bends, a line will miss it.
