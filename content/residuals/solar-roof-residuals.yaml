title: Sunshine and solar power
difficulty: 1
skills: [read_pattern]
rows: 64
values:
  pattern: integer(1, 4)
  bend: pick(-1, 1)
data:
  sun: round(2 + 10 * row / n, 1)
  shape: where(pattern == 1, uniform(-1, 1) + uniform(-1, 1), where(pattern == 2, bend * (3 * (2 * row / n - 1)^2 - 1) + uniform(-0.35, 0.35), where(pattern == 3, (-1)^row * (0.04 + (row / n)^1.4) * uniform(0.1, 2.2), (-1)^row + uniform(-0.22, 0.22))))
  power: round(6 + 3 * sun + 1.6 * detrend(shape, sun), 1)
model: power ~ sun
require:
  - where(pattern == 2, curvature(resid, sun) > 0.85, curvature(resid, sun) < 0.06)
  - where(pattern == 3, funnel(resid, sun) > 3.5, 0.7 < funnel(resid, sun) < 1.4)
  - where(pattern == 4, separation(resid) > 0.93, separation(resid) < 0.8)
labels:
  sun: Sunshine [h]
  power: Energy [kWh]
text: A line predicts the daily output of a solar roof from hours of sunshine.
table: []
plot: residuals
parts:
  seen:
    ask: What does the residual plot show?
    skill: read_pattern
    hints:
      - Go from left to right. Does the cloud bend, widen, or split in two?
    options:
      noise:
        text: "Noise: one even cloud around zero."
        right: pattern == 1
        say: Noise has no bend, no gap, and about the same spread from left to right.
      curve:
        text: "A curve: the residuals follow a bend."
        right: pattern == 2
        say: In a curve, both ends lie on one side of zero and the middle on the other.
      funnel:
        text: "A funnel: the spread grows steadily."
        right: pattern == 3
        say: A funnel is narrow at one end of the plot and wide at the other.
      clusters:
        text: "Clusters: two bands with a gap between."
        right: pattern == 4
        say: Clusters are separate groups of points, with hardly any points between them.
