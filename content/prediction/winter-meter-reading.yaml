title: A surprising meter reading?
difficulty: 3
skills: [pi_y0, choose_interval]
rows: integer(7, 10)
values:
  x0: pick(1, 2, 3, 12, 13)
  observed: round(62 - 2.5 * x0 + pick(-16, -6, 6, 16))
data:
  outdoors: integer(0, 15)
  energy: round(62 - 2.5 * outdoors + normal(0, 3.5))
model: energy ~ outdoors
require:
  - min(outdoors) <= x0 <= max(outdoors)
  - abs(x0 - x_mean) > 3
  - s > 2
  - abs(lower(pi_y0) - observed) > 0.5
  - abs(upper(pi_y0) - observed) > 0.5
  - observed < lower(ci_mean) or observed > upper(ci_mean)
labels:
  outdoors: Outdoors [°C]
  energy: Heating [kWh]
text: |
  A household notes its heating on {n} days. On a new day it is {x0} °C outdoors, and the meter shows {observed} kWh.
table: []
given: [y0, s, x_mean, sxx]
plot: fit
decimals: {se_pred: 3, pi_y0: 1, observed: 0}
parts:
  se_pred:
    ask: Compute the standard error for one new day at {x0} °C.
  pi_y0:
    ask: Compute the {level%} prediction interval for that day.
  verdict:
    skill: choose_interval
    ask: Is the new reading surprising, and for what reason?
    hints: ["The reading is one new case. Which interval is made for that?"]
    options:
      outside:
        text: "Yes: it lies outside the prediction interval."
        right: observed < lower(pi_y0) or observed > upper(pi_y0)
        say: Compare the reading with both limits of the prediction interval.
      inside:
        text: "No: it lies inside the prediction interval."
        right: lower(pi_y0) <= observed <= upper(pi_y0)
        say: Compare the reading with both limits of the prediction interval.
      outside_mean:
        text: "Yes: it lies outside the interval for the mean."
        say: Many ordinary cases lie outside the interval for the mean. Judge one case by the prediction interval.
      inside_mean:
        text: "No: it lies inside the interval for the mean."
        say: It does not, but neither do many ordinary cases. Judge one case by the prediction interval.
