title: R², s and z, from the table alone
rows: integer(6, 9)
values: {i: "argmax(abs(resid))"}
data:
  x: integer(10, 60)
  y: round(40 + 3 * x + normal(0, 25))
model: y ~ x
parts:
  r2:
  adj_r2:
  s:
  z_i: {value: "z[i]"}
