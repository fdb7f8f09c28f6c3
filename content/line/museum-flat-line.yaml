title: A flat line at the museum
difficulty: 3
skills: [b1, b0, read_line]
rows: 48
values:
  bent: pick(0, 0, 0, 1, 1)
  base: integer(250, 420)
  tilt: pick(-1, 1) * uniform(0.4, 0.8)
data:
  warmth: round(4 + 0.6 * row + uniform(-0.3, 0.3), 1)
  shape: normal(0, 1) - bent * 0.06 * (warmth - 18.7)^2
  visitors: round(base + tilt * warmth + 70 * detrend(shape, warmth))
model: visitors ~ warmth
require:
  - visitors > 20
  - curvature(resid, warmth) > 0.85 or curvature(resid, warmth) < 0.015
  - 0.65 < funnel(resid, warmth) < 1.5
decimals: {r: 2}
labels:
  warmth: Temperature (°C)
  visitors: Visitors
text: An open-air museum plots its visitors (y) against the temperature (x) on {n} days. The correlation is only r = {r}.
table: []
given: [x_mean, y_mean, sxx, sxy]
plot: scatter
parts:
  b1:
  b0:
  verdict:
    ask: The line is almost flat. What do you conclude?
    skill: read_line
    hints:
      - Follow the points from left to right. Does their height change?
    options:
      curve:
        text: The plot shows a clear curve, which the line misses.
        right: curvature(resid, warmth) > 0.5
        say: Compare the middle of the plot with its ends. An arch is a relationship, even when r is near 0.
      cloud:
        text: The plot shows no clear pattern, straight or curved.
        right: curvature(resid, warmth) <= 0.5
        say: Compare the middle of the plot with its ends. An arch is a relationship, even when r is near 0.
      proof:
        text: "No plot is needed: r near 0 rules out any relationship."
        say: r measures only straight-line association. A strong curve can have r = 0, so look at the plot.
