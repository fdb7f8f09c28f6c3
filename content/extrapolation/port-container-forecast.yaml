title: A forecast for the port
difficulty: 5
skills: [y0, choose_curve, extrapolate]
rows: 10
values:
  bend: pick(0, 0, 0, 0, 0, 1, 1)
  x0: pick(11, 12, 25, 30)
  last: max(year)
data:
  year: row
  boxes: round(200 + where(bend, 2 * year + 1.5 * year^2, 14 * year) + normal(0, 15))
other_models:
  line: boxes ~ year
  curve: boxes ~ poly(year, 2)
require:
  - curve.adj_r2 - line.adj_r2 > 0.02 or line.adj_r2 - curve.adj_r2 > 0.005
  - curve.r2 - line.r2 > 0.0005
  - curve.y0 > 100
decimals:
  line.r2: 4
  curve.r2: 4
  last: 0
  line.y0: 0
  curve.y0: 0
labels:
  year: Year
  boxes: Containers [1000s]
  line: Line
  curve: Parabola
text: A port has {n} years of traffic, and needs a forecast for year {x0}. A line has R² = {line.r2}, and a parabola has R² = {curve.r2}.
table: []
given: [line.b0, line.b1, curve.b0, curve.b1, curve.b2]
plot:
  kind: fit
  curves: [line, curve]
  reach: [x0]
parts:
  line.adj_r2:
    ask: Compute the line's adjusted R².
    skill: choose_curve
  curve.adj_r2:
    ask: Compute adjusted R² for the parabola, which has the terms x and x².
    skill: choose_curve
  choice:
    ask: Which model do these figures favour?
    skill: choose_curve
    hints:
      - Use the measure that makes a model pay for each term.
    options:
      line:
        text: The line, as its adjusted R² is higher.
        right: line.adj_r2 > curve.adj_r2
        say: For models of the same y, compare adjusted R². It rises only if a term does enough to pay for itself.
      curve:
        text: The parabola, as its adjusted R² is higher.
        right: line.adj_r2 < curve.adj_r2
        say: For models of the same y, compare adjusted R². It rises only if a term does enough to pay for itself.
      r2:
        text: The parabola, as its plain R² is higher.
        say: An extra term never lowers R², even if it only follows noise. So the highest R² need not forecast best.
  line.y0:
    ask: What does the line forecast for year {x0}, in thousands?
  curve.y0:
    ask: And the parabola, ŷ = b₀ + b₁·x + b₂·x²?
  report:
    ask: How should the port present its forecast for year {x0}?
    skill: extrapolate
    hints:
      - Compare the distance beyond the last year with the length of the record.
    options:
      near:
        text: As a short step beyond the data, with a margin of error.
        right: x0 - last < 5
        say: A year or two past a ten-year record is a short step. More than the record's own length is speculation.
      far:
        text: As a scenario only, since it lies far beyond the data.
        right: x0 - last >= 5
        say: A year or two past a ten-year record is a short step. More than the record's own length is speculation.
      confidence:
        text: As a forecast whose level of confidence is given by R².
        say: R² is a share of the variation in the data. It is not a probability, nor a level of confidence.
      safe:
        text: As a safe figure, since both models fit the data well.
        say: R² describes the fit where there are data. It says nothing about what happens beyond them.
