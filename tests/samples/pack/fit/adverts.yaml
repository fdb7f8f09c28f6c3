language: pl
title: Reklama
difficulty: 4
data:
  reklama: integer(10, 60)
  sprzedaż: round(40 + 3 * reklama + normal(0, 25))
model: sprzedaż ~ reklama
given: [sse, sst]
parts:
  r2:
  adj_r2:
