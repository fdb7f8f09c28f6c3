title: How well does a line fit?
seed: 4
skills:
  read_r2: Saying what R² means
rows: 6
data:
  warmth: integer(14, 32)
  cones: round(20 + 6 * warmth + normal(0, 14))
model: cones ~ warmth
require: [0.7 < r2 < 0.95]
labels:
  warmth: Temperature [°C]
  cones: Cones sold
steps:
  question:
    title: Does the weather sell ice cream?
    text: |
      A kiosk noted its sales on {n} {n|day|days}. The line rises by {b1} cones a degree.
      How much of the variation in sales does it account for?
    table: [warmth, cones]
    plot: fit
  example:
    title: From two sums to R²
    text: R² compares the variation left around the line with all the variation.
    given: [sse, sst]
    worked:
      r2:
  turn:
    title: Your turn
    text: Another kiosk has kept records too.
    data:
      warmth: [15, 20, 25, 30]
      cones: [100, 140, 120, 180]
    model: cones ~ warmth
    given: [sse, sst]
    parts:
      r2:
  sums:
    title: Where the sum comes from
    same_data_as: turn
    table: [cones, fitted]
    worked:
      sse:
  curve:
    title: A curve through the same points
    text: R² rises from {straight.r2} to {r2}, by {gain}.
    model: cones ~ poly(warmth, 2)
    other_models:
      straight: cones ~ warmth
    values:
      gain: r2 - straight.r2
    table: [warmth, cones]
    plot: fit
  meaning:
    title: What does it mean?
    text: Here R² is {r2}.
    plot: fit
    parts:
      reading:
        ask: Which statement is true?
        skill: read_r2
        options:
          share:
            text: The line accounts for that share of the variation in sales.
            right: true
          points:
            text: That share of the days lies on the line.
            say: R² is about squared distances. No point need lie on the line.
  play:
    title: Try to do better
    text: Move the line yourself, and watch R².
    lab: beat-least-squares
  drill:
    title: On your own
    text: Now with fresh data.
    exercise: double
  summary:
    title: In short
    text: R² is the share of the variation in y that the line accounts for.
