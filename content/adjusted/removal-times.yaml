title: How long does a house move take?
difficulty: 4
skills: [r2, adj_r2, compare_models]
rows: integer(12, 18)
values:
  per_floor: pick(0, 0, 0, 0, 0.55)
data:
  volume: integer(10, 45)
  floor: integer(0, 5)
  distance: integer(2, 20)
  hours: round(1.5 + 0.14 * volume + per_floor * floor + normal(0, 1), 1)
model: hours ~ volume + floor + distance
other_models:
  small: hours ~ volume
require: [0.55 < r2 < 0.92, small.r > 0.55, abs(adj_r2 - small.adj_r2) > 0.015, r2 - small.r2 > 0.003, hours > 1]
labels:
  volume: Volume (m³)
  floor: Floor
  distance: Distance (km)
  hours: Hours
  small: Volume only
text: |
  In a removal firm's last {n} jobs, the correlation between hours and volume is r = {small.r}. A larger model adds floor and distance, and has these sums of squares.
table: []
given: [sse, sst]
parts:
  small.r2:
    ask: Compute R² for the line on volume alone.
  small.adj_r2:
    ask: Compute adjusted R² for that line.
  adj_r2:
    ask: Compute adjusted R² for the larger model.
  verdict:
    ask: Have floor and distance earned their place?
    skill: compare_models
    hints:
      - "Compare like with like: adjusted R² with adjusted R²."
    options:
      large:
        text: "Yes: with them, adjusted R² is higher."
        right: adj_r2 > small.adj_r2
        say: "Keep the model whose adjusted R² is higher: that figure has already paid for the extra terms."
      small:
        text: "No: with them, adjusted R² is lower."
        right: adj_r2 <= small.adj_r2
        say: "Keep the model whose adjusted R² is higher: that figure has already paid for the extra terms."
      plain:
        text: "Yes: with them, the SSE is smaller."
        say: SSE never grows when terms are added, even useless ones. Ask whether it fell by enough.
      versus_r:
        text: "No: the line's r is high enough as it is."
        say: r describes only the line, and is no explained share. Compare the two adjusted R² values.
