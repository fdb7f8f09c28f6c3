title: How far off is the bakery?
difficulty: 1
skills: [error_size]
rows: 5
values:
  lean: pick(-5, 5)
  over: count(planned > ordered)
data:
  ordered: integer(60, 110)
  planned: round(ordered + lean + normal(0, 6))
forecasts:
  plan: {actual: ordered, forecast: planned}
require:
  - over == 1 or over == 4
  - planned != ordered
  - (over - 2.5) * plan.bias > 2
  - max(abs(plan.resid)) > plan.mae + 1
decimals: {plan.mae: 1}
labels:
  ordered: Loaves ordered
  planned: Forecast
text: Each evening a bakery forecasts how many loaves will be ordered the next day. Here are its last {n} days.
parts:
  plan.mae: {skill: error_size}
  reading:
    ask: Which statement describes these forecasts?
    skill: error_size
    hints:
      - MAE is a mean of sizes. For the direction, compare orders and forecasts.
    options:
      high:
        text: MAE is their average miss, and they are mostly too high.
        right: over > 2
        say: MAE has no direction. Count the days on which the forecast exceeds the orders.
      low:
        text: MAE is their average miss, and they are mostly too low.
        right: over <= 2
        say: MAE has no direction. Count the days on which the forecast exceeds the orders.
      high_limit:
        text: MAE is their largest miss, and they are mostly too high.
        say: MAE is the mean miss, not the largest. At least one day is further off.
      low_limit:
        text: MAE is their largest miss, and they are mostly too low.
        say: MAE is the mean miss, not the largest. At least one day is further off.
