# Temperatures can be below zero.
# check: allow negative
title: The coldest day
difficulty: 4
skills: [z, leverage]
rows: integer(18, 22)
values:
  i: 1
  shift: pick(-48, -42, -10, 10, 42, 48)
  cold: outside[i]
  gap: resid[i]
data:
  outside: where(row == i, integer(-7, -4), round(1 + 0.65 * row + uniform(-0.6, 0.6)))
  energy: round(150 - 6 * outside + where(row == i, shift, normal(0, 5)))
model: energy ~ outside
require:
  - abs(z[i]) > 2.15 or 0.5 < abs(rstandard[i]) < 1.85
decimals:
  gap: 1
labels:
  outside: Temperature [°C]
  energy: Heating [kWh]
text: A library logged its heating on {n} days. The coldest, at {cold} °C, has the residual e = {gap} kWh.
table: []
given: [s, x_mean, sxx]
plot:
  kind: fit
  mark: i
parts:
  z_i:
    value: z[i]
    ask: Compute its standardized residual z = e / s.
  h_i:
    value: leverage[i]
    ask: Compute its leverage h.
  e_star:
    value: rstandard[i]
    ask: Compute its studentized residual e* = e / (s·√(1 − h)).
  verdict:
    ask: What do z and e* say about the coldest day?
    skill: z
    hints:
      - Compare both with −2 and 2.
    options:
      high:
        text: Its energy use was unusually high for the temperature.
        right: e_star > 2
        say: |
          Read e* like z: above 2 is unusually high, and below −2 unusually low.
      low:
        text: Its energy use was unusually low for the temperature.
        right: e_star < -2
        say: |
          Read e* like z: above 2 is unusually high, and below −2 unusually low.
      usual:
        text: Its energy use was quite ordinary for the temperature.
        right: abs(e_star) <= 2
        say: |
          Read e* like z: above 2 is unusually high, and below −2 unusually low.
      differ:
        text: They differ, so one of the two must be miscalculated.
        say: e* is always further from 0 than z, and more so the higher the leverage.
