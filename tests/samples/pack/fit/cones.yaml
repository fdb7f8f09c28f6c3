title: Cones and warmth
difficulty: 2
data:
  warmth: integer(14, 32)
  cones: round(20 + 6 * warmth + normal(0, 25))
model: cones ~ warmth
given: [sse, sst]
parts:
  r2:
