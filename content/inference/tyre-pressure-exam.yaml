title: Significant, but worth it?
difficulty: 5
skills: [t_b1, ci_b1, ci_sigma2, read_inference]
rows: integer(10, 14)
values:
  effect: pick(8, 12, 18)
  needed: pick(10, 12, 14)
data:
  pressure: round(uniform(2, 3.2), 1)
  range_km: round(290 + effect * pressure + normal(0, 2.2), 1)
model: range_km ~ pressure
require:
  - sxx > 1
  - t_b1 > t_crit + 0.3
  - abs(lower(ci_b1) - needed) > 0.3
  - abs(upper(ci_b1) - needed) > 0.3
labels:
  pressure: Pressure [bar]
  range_km: Range [km]
  needed: Gain needed [km/bar]
text: |
  A van's range is measured {n} times, at tyre pressures set at random. Harder tyres wear faster, and pay only if the gain exceeds {needed} km per bar.
table: []
given: [b1, sxx, sse]
plot: fit
decimals: {se_b1: 3, t_b1: 2, ci_b1: 2, ci_sigma2: 2}
parts:
  se_b1:
    skill: ci_b1
  t_b1:
  ci_b1:
  verdict:
    skill: read_inference
    ask: The slope is significant at the 5% level. Do harder tyres pay?
    hints: ["Look at both ends of the interval. Are they on the same side of the threshold?"]
    options:
      pays:
        text: "Yes: all slopes that fit the data are large enough."
        right: lower(ci_b1) > needed
        say: That takes an interval wholly above the threshold.
      too_small:
        text: "No: all slopes that fit the data are too small."
        right: upper(ci_b1) < needed
        say: That takes an interval wholly below the threshold.
      open:
        text: "Unclear: slopes on both sides of the threshold fit."
        right: lower(ci_b1) <= needed <= upper(ci_b1)
        say: The question stays open when the threshold lies inside the interval.
      significant:
        text: "Yes: a slope that is significant is large enough."
        say: Significant does not mean large. A tiny slope gives a large t if it is measured precisely.
  ci_sigma2:
