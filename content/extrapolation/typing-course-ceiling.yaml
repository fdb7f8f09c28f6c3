title: How fast will the class type?
difficulty: 2
skills: [y0, choose_curve, extrapolate]
rows: 8
values:
  x0: pick(10, 11, 12, 30, 35, 40, 45)
  ceiling: pick(70, 75, 80)
  gain: uniform(10, 20)
data:
  week: row + 1
  speed: round(18 + gain * log(week) + normal(0, 1), 1)
other_models:
  line: speed ~ week
  slowing: speed ~ log(week)
require:
  - abs(line.y0 - ceiling) > 3
  - abs(slowing.y0 - ceiling) > 3
  - line.y0 > slowing.y0
decimals:
  line.y0: 1
  slowing.y0: 1
labels:
  week: Week
  speed: Words a minute
  line: Line
  slowing: Logarithmic
  ceiling: Highest speed seen
text: A teacher fits ŷ = b₀ + b₁·x and ŷ = b₀ + b₁·ln(x) to a class's typing speed. In many years, no class has passed {ceiling} words a minute.
table: []
given: [line.b0, line.b1, slowing.b0, slowing.b1]
plot:
  kind: fit
  curves: [line, slowing]
  reach: [x0]
parts:
  line.y0:
    ask: What speed does the line forecast for week {x0}?
  slowing.y0:
    ask: What speed does the logarithmic curve forecast for week {x0}?
    mistakes:
      base_ten:
        gives: slowing.b0 + slowing.b1 * log(x0) / log(10)
        say: That looks like the logarithm to base 10. Use the natural logarithm, ln.
      no_logarithm:
        gives: slowing.b0 + slowing.b1 * x0
        say: The logarithm seems to be missing. Multiply b₁ by ln(x), not by x.
  believable:
    ask: Which forecasts agree with the teacher's experience?
    skill: choose_curve
    hints:
      - Compare each forecast with {ceiling}.
    options:
      both:
        text: "Both: they stay below that speed."
        right: line.y0 <= ceiling and slowing.y0 <= ceiling
        say: Knowledge of the subject can rule out a forecast, however well its curve fits the data.
      curve:
        text: Only the logarithmic curve's forecast.
        right: line.y0 > ceiling and slowing.y0 <= ceiling
        say: Knowledge of the subject can rule out a forecast, however well its curve fits the data.
      fit:
        text: Any forecast from a curve that fits well.
        say: R² describes the fit where there are data. It says nothing about what happens beyond them.
      neither:
        text: "Neither: they both exceed that speed."
        right: line.y0 > ceiling and slowing.y0 > ceiling
        say: Knowledge of the subject can rule out a forecast, however well its curve fits the data.
