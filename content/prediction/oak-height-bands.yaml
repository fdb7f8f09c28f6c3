title: Two bands around the oaks
difficulty: 4
skills: [ci_mean, pi_y0, read_bands]
rows: integer(8, 11)
values:
  x0: pick(25, 30, 50, 55)
  x_other: pick(22, 37, 43, 58)
data:
  diameter: integer(18, 62)
  height: round(9 + 0.3 * diameter + normal(0, 1.6), 1)
model: height ~ diameter
require:
  - min(diameter) <= min(x0, x_other)
  - max(diameter) >= max(x0, x_other)
  - abs(x0 - x_mean) > 7
  - abs(abs(x0 - x_mean) - abs(x_other - x_mean)) > 2.5
  - s > 1
labels:
  diameter: Diameter [cm]
  height: Height [m]
  x_other: Other value of x
text: |
  A forester measures {n} oaks, to estimate height from the trunk's diameter. The plot shows both {level%} bands.
table: []
given: [s, x_mean, sxx]
plot: {kind: fit, bands: [mean, prediction]}
decimals: {se_mean: 3, se_pred: 3}
parts:
  se_mean:
    ask: Compute the standard error of the mean height at a diameter of {x0} cm.
  se_pred:
    ask: Compute the standard error for one new oak of that diameter.
  elsewhere:
    skill: read_bands
    ask: What happens to the two intervals when you move from {x0} cm to {x_other} cm?
    hints: ["Work out how far each of the two values lies from x̄."]
    options:
      wider:
        text: Both intervals become wider.
        right: abs(x_other - x_mean) > abs(x0 - x_mean)
        say: The further from x̄, on either side, the wider the interval.
      narrower:
        text: Both intervals become narrower.
        right: abs(x_other - x_mean) < abs(x0 - x_mean)
        say: The further from x̄, on either side, the wider the interval.
      opposite:
        text: One widens and the other narrows.
        say: Both standard errors contain the same term, (x₀ − x̄)² / Sxx, so they move together.
      same:
        text: Both intervals keep their width.
        say: An error in the slope matters more the further you go from x̄, so the width changes.
solution: With ever more oaks, the band for the mean would shrink to a line. The prediction band would not, because single trees still differ.
