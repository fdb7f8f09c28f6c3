title: Two forecasts for a wind farm
difficulty: 2
skills: [error_size]
rows: 5
values:
  erratic: pick(0, 1)
  storm: integer(1, 5)
  spike: integer(14, 19)
  steady: integer(6, 7)
data:
  output: integer(40, 95)
  even: pick(-1, 1) * (steady + integer(-3, 3))
  uneven: pick(-1, 1) * where(row == storm, spike + 3, integer(1, 2))
  first: round(output + where(erratic, uneven, even))
  second: round(output + where(erratic, even, uneven))
forecasts:
  a: {actual: output, forecast: first}
  b: {actual: output, forecast: second}
require:
  - abs(a.mae - b.mae) > 0.5
  - abs(a.rmse - b.rmse) > 0.5
  - (a.mae - b.mae) * (a.rmse - b.rmse) < 0
  - 0.5 < abs(a.bias) < a.mae - 0.3
decimals: {a.bias: 1, a.mae: 1, a.rmse: 2, b.mae: 1, b.rmse: 2}
labels:
  output: Output [MWh]
  first: Forecast A
  a: Service A
  b: Service B
text: A wind farm tries two forecasting services for {n} days. The table shows service A. Service B has MAE = {b.mae} and RMSE = {b.rmse}.
table: [output, first]
parts:
  a.bias:
    ask: "Compute the bias of service A: the mean of forecast minus actual."
    skill: error_size
  a.mae:
    ask: Compute the MAE of service A.
    skill: error_size
  a.rmse:
    ask: Compute the RMSE of service A.
    skill: error_size
  choice:
    ask: The farm pays a fine in proportion to the square of each error. Which service cost less on these days?
    skill: error_size
    hints:
      - Which measure is built from the squared errors?
    options:
      a_rmse:
        text: Service A, because its RMSE is lower.
        right: a.rmse < b.rmse
        say: The lower RMSE goes with the lower sum of squared errors.
      b_rmse:
        text: Service B, because its RMSE is lower.
        right: a.rmse >= b.rmse
        say: The lower RMSE goes with the lower sum of squared errors.
      a_mae:
        text: Service A, because its MAE is lower.
        say: MAE suits a fine in proportion to the error. With squares, one big miss can outweigh many small ones.
      b_mae:
        text: Service B, because its MAE is lower.
        say: MAE suits a fine in proportion to the error. With squares, one big miss can outweigh many small ones.
