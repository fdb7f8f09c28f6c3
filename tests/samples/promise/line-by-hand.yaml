title: The line, from the table alone
rows: integer(5, 8)
values: {i: "integer(1, n)", slope: "pick(-1.5, 0.8, 2)"}
data:
  x: integer(2, 25)
  y: round(60 + slope * x + normal(0, 6), 1)
model: y ~ x
decimals: {b1: 3}
parts:
  b1:
  b0:
  e_i: {value: "resid[i]"}
  r:
  mae:
