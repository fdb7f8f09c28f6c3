title: Mending a canteen's forecasts
difficulty: 5
skills: [error_size, forecast_r2, calibration]
rows: integer(24, 40)
values:
  slope: pick(0.65, 1.35) + uniform(-0.08, 0.08)
  shift: pick(-1, 1) * integer(25, 45)
  x0: 5 * pick(49, 50, 51, 52, 68, 69, 70, 71)
data:
  planned: integer(230, 370)
  meals: round(300 + shift + slope * (planned - 300) + normal(0, 11))
model: meals ~ planned
forecasts:
  plan: {actual: meals, forecast: planned}
require: [abs(plan.r2) > 0.1, plan.r2 > -1.5, abs(b0) > 15, min(planned) < x0 < max(planned), abs(b1 - 1) > 0.2]
decimals: {plan.sse: 0, plan.sst: 0, b0: 1, b1: 3, plan.cor2: 3, y0: 0, mended: 0}
labels:
  planned: Forecast
  meals: Meals served
  plan: Original forecasts
  mended: New SSE
text: |
  A canteen compares {n} days' forecasts with the meals served. The forecasts have SSE = {plan.sse}, SST = {plan.sst} and cor² = {plan.cor2}. Regressing meals served on the forecast gives b₀ = {b0} and b₁ = {b1}.
table: []
parts:
  plan.rmse:
    ask: Compute the RMSE of the forecasts.
    skill: error_size
  plan.r2:
    ask: Compute 1 − SSE/SST for the forecasts.
  y0:
    ask: Tomorrow's forecast is {x0} meals. Recalibrate it with the regression line.
    skill: calibration
    mistakes:
      line_inverted:
        gives: (x0 - b0) / b1
        say: You may have solved the line for x. The forecast is x, so put it into b₀ + b₁·x.
  mended:
    ask: All {n} forecasts are recalibrated with this line. What is their SSE now, on the same days?
    value: (1 - plan.cor2) * plan.sst
    skill: forecast_r2
    hints:
      - The recalibrated forecasts are the fitted values of a least squares line.
      - For such a line 1 − SSE/SST equals cor². Solve for SSE.
    mistakes:
      explained_for_left:
        gives: plan.cor2 * plan.sst
        say: That looks like the explained part of SST. SSE is the part that is left.
  scale:
    ask: What does the slope b₁ say about the original forecasts?
    skill: calibration
    hints:
      - When the forecast rises by 10 meals, by how much do the meals served rise on average?
    options:
      overstate:
        text: They overstate the differences between days.
        right: b1 < 1
        say: With b₁ below 1 the outcome moves less than the forecast, on average; with b₁ above 1, more.
      understate:
        text: They understate the differences between days.
        right: b1 >= 1
        say: With b₁ below 1 the outcome moves less than the forecast, on average; with b₁ above 1, more.
      accurate:
        text: Nothing of note, as cor² shows they are accurate.
        say: cor² ignores a shift or a scaling. Well calibrated forecasts have b₀ near 0 and b₁ near 1.
