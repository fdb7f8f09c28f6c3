title: Two sensors, one R²
difficulty: 4
skills: [r2, judge_model, choose_remedy]
rows: 56
values:
  pair: pick(12, 21, 13, 31, 14, 41, 23, 32, 24, 42, 12, 21)
  in_a: round(pair / 10)
  in_b: pair - 10 * in_a
  bend: pick(-1, 1)
  scatter: uniform(3, 6)
data:
  load: row
  shape_a: where(in_a == 1, uniform(-1, 1) + uniform(-1, 1), where(in_a == 2, bend * (3 * (2 * row / n - 1)^2 - 1) + uniform(-0.35, 0.35), where(in_a == 3, (-1)^row * (0.04 + (row / n)^1.4) * uniform(0.1, 2.2), (-1)^row + uniform(-0.22, 0.22))))
  shape_b: where(in_b == 1, uniform(-1, 1) + uniform(-1, 1), where(in_b == 2, bend * (3 * (2 * row / n - 1)^2 - 1) + uniform(-0.35, 0.35), where(in_b == 3, (-1)^row * (0.04 + (row / n)^1.4) * uniform(0.1, 2.2), (-1)^row + uniform(-0.22, 0.22))))
  signal_a: round(20 + load + scatter * detrend(shape_a, load), 4)
  signal_b: round(20 + load + scatter * detrend(shape_b, load), 4)
other_models:
  first: signal_a ~ load
  second: signal_b ~ load
require:
  - where(in_a == 2, curvature(first.resid, load) > 0.85, curvature(first.resid, load) < 0.06)
  - where(in_a == 3, funnel(first.resid, load) > 3.5, 0.7 < funnel(first.resid, load) < 1.4)
  - where(in_a == 4, separation(first.resid) > 0.93, separation(first.resid) < 0.8)
  - where(in_b == 2, curvature(second.resid, load) > 0.85, curvature(second.resid, load) < 0.06)
  - where(in_b == 3, funnel(second.resid, load) > 3.5, 0.7 < funnel(second.resid, load) < 1.4)
  - where(in_b == 4, separation(second.resid) > 0.93, separation(second.resid) < 0.8)
labels:
  load: Load [kg]
  first: Sensor A
  second: Sensor B
text: Two weight sensors give the same fitted line for signal against load. Both have SSE = {first.sse} and SST = {first.sst}.
table: []
plot:
  - kind: residuals
    of: first
  - kind: residuals
    of: second
parts:
  first.r2:
    ask: Compute the R² that they share.
  suits:
    ask: For which sensor is a line with constant spread a sound model?
    skill: judge_model
    hints:
      - A good model leaves nothing systematic behind.
    options:
      a:
        text: For A, which leaves only noise.
        right: in_a == 1
        say: A sound model leaves no bend, no funnel and no gap.
      b:
        text: For B, which leaves only noise.
        right: in_b == 1
        say: A sound model leaves no bend, no funnel and no gap.
      neither:
        text: "For neither: both leave patterns."
        right: in_a != 1 and in_b != 1
        say: A sound model leaves no bend, no funnel and no gap.
      both:
        text: "For both: they share a high R²."
        say: R² measures how small the residuals are, not whether they have a pattern. A wrong model can have a high R².
  square:
    ask: Which sensor's model needs a term in x²?
    skill: choose_remedy
    hints:
      - A term in x² lets the fit bend. It does nothing for a funnel or for clusters.
    options:
      a:
        text: That of sensor A.
        right: in_a == 2
        say: In a curve, both ends lie on one side of zero and the middle on the other.
      b:
        text: That of sensor B.
        right: in_b == 2
        say: In a curve, both ends lie on one side of zero and the middle on the other.
      neither:
        text: Neither of them.
        right: in_a != 2 and in_b != 2
        say: In a curve, both ends lie on one side of zero and the middle on the other.
