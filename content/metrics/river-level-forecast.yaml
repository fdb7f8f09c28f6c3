title: A river forecast with a high correlation
difficulty: 3
skills: [forecast_r2, calibration]
rows: 40
values:
  fault: pick(1, 1, 2, 2, 3, 3, 3)
  shift: where(fault == 1, 1, where(fault == 2, -1, 0)) * integer(42, 62)
  stretch: where(fault == 3, uniform(1.8, 2.1), 1)
data:
  signal: uniform(-70, 70)
  height: round(220 + signal + normal(0, 5))
  predicted: round(220 + shift + stretch * signal)
forecasts:
  river: {actual: height, forecast: predicted}
require: [abs(river.r2) > 0.1, river.r2 > -1.6, fault != 3 or abs(river.bias) < 6]
decimals: {river.r: 4, river.sse: 0, river.sst: 0}
labels:
  height: Level [cm]
  predicted: Forecast [cm]
text: A model built for another river was used to forecast this one's level on {n} days.
table: []
given: [river.r, river.sse, river.sst]
plot: forecast
parts:
  river.cor2:
  river.r2:
  diagnosis:
    ask: What do the plot and the two measures show?
    skill: calibration
    hints:
      - Below the line y = ŷ the forecast was too high. Look at both ends of the plot.
    options:
      high:
        text: The forecasts are too high, all along the range.
        right: fault == 1
        say: Points below the line y = ŷ are forecasts that were too high; points above it, too low.
      low:
        text: The forecasts are too low, all along the range.
        right: fault == 2
        say: Points below the line y = ŷ are forecasts that were too high; points above it, too low.
      wide:
        text: The forecasts swing more than the river does.
        right: fault == 3
        say: Forecasts that swing too much are too low at the left and too high at the right, so the points cross the line.
      accurate:
        text: The forecasts are accurate, as cor² is near 1.
        say: cor² ignores a shift or a scaling. The much lower 1 − SSE/SST shows that the errors are large.
