title: A test and an interval, from sums
rows: integer(6, 12)
values: {null_b1: 0.5, level: "pick(0.9, 0.95, 0.99)"}
data:
  x: round(uniform(1, 9), 1)
  y: round(3 + 0.8 * x + normal(0, 1.5), 1)
model: y ~ x
table: []
given: [n, b1, sse, sxx]
parts:
  se_b1:
  t_b1:
  p_b1:
  ci_b1:
