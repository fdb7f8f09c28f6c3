title: Both intervals at x0
rows: integer(6, 10)
values: {x0: "integer(24, 32)"}
data:
  x: integer(2, 25)
  y: round(8 + 1.2 * x + normal(0, 4), 1)
model: y ~ x
given: [b0, b1, sse, x_mean, sxx]
parts:
  ci_mean:
  pi_y0:
